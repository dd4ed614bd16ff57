"""How a group's global names come to mean the library's functions. detail/routing.h explains it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from .catalogue import Entry, Function, Generic, Group, Stock
from .cxx import guarded, lines, namespace, paragraphs
from .declarations import declare_functions, declare_overload


class _Way(Enum):
    RENAMED = auto()  # a macro, so that the name has one address
    ROUTED = auto()  # and a call goes on to a second name, where the overloads are
    SETTLED = auto()  # and one of those settles a call that mixes its types with a shim's
    YIELDS = auto()  # to a host function of the same name
    YIELDS_TO_HIP = auto()  # even if an argument is a class that must convert
    USED = auto()  # a using-declaration makes it global
    BEHIND_SHIMS = auto()  # a using-directive does, as its overloads must not see each other


@dataclass(frozen=True)
class _Step:
    way: _Way
    condition: str = ""


_CUDA_MODEL = "defined(HIPINTRIN_WARP32)"


def _routed(condition: str = "") -> list[_Step]:
    return [_Step(_Way.RENAMED, condition), _Step(_Way.ROUTED, condition)]


def _beside_later_header(function: Function, group: Group) -> list[_Step]:
    if function.stock is Stock.LACKS:
        return [_Step(_Way.YIELDS)]
    if function.stock is not Stock.HAS_FOR_HOST:
        # Once HIP has defined its own, a macro would hide that from the host.
        return _routed(f"(defined(__HIPCC_RTC__) || !defined({group.hip_guard}))")
    if function.stock_since:
        since = f"HIP_VERSION_MAJOR >= {function.stock_since}"
        return [*_routed(f"!({since})"), _Step(_Way.YIELDS_TO_HIP, since)]
    return [_Step(_Way.YIELDS_TO_HIP)]


def _beside_runtime(function: Function) -> list[_Step]:
    if function.stock is Stock.HAS:
        is_unread = "!HIPINTRIN_HAS_READ_HALVES" if function.is_overloaded_later else ""
        return [_Step(_Way.RENAMED, is_unread)]
    if len(function.parameters) > 1 and function.result.is_number:
        return [*_routed(), _Step(_Way.SETTLED)]
    renamed = [_Step(_Way.RENAMED)] if function.stock is Stock.MAY_HAVE else []
    return renamed if function.host_may_call else [*renamed, _Step(_Way.YIELDS)]


def _steps(function: Function, group: Group) -> list[_Step]:
    if function.keeps_hip_result:
        renamed = _Step(_Way.RENAMED, _CUDA_MODEL if function.stock is Stock.IS_RIGHT else "")
        return [renamed, _Step(_Way.USED, _CUDA_MODEL)]
    if function.stock is Stock.IS_RIGHT:
        return []
    if function.needs_adapter or function.is_operator:
        return [_Step(_Way.USED)]
    if group.is_overloaded(function):
        return [_Step(_Way.BEHIND_SHIMS)]
    # A name that is not reserved may mean something else to the program, so it is never a macro.
    if not function.name.startswith("__"):
        way = _Way.YIELDS_TO_HIP if function.stock is Stock.HAS_FOR_HOST else _Way.YIELDS
        return [*([] if function.host_may_call else [_Step(way)]), _Step(_Way.USED)]
    if group.hip_headers:
        return [*_beside_later_header(function, group), _Step(_Way.USED)]
    return [*_beside_runtime(function), _Step(_Way.USED)]


def _for_each(group: Group, way: _Way, write: Callable[[list[Function]], str]) -> str:
    by_condition = defaultdict(list)
    for function in group.functions:
        for step in _steps(function, group):
            if step.way is way:
                by_condition[step.condition].append(function)
    return lines(*(guarded(key, write(functions)) for key, functions in by_condition.items()))


def _each_line(write: Callable[[Function], str]) -> Callable[[list[Function]], str]:
    return lambda functions: lines(*dict.fromkeys(map(write, functions)))


def _call_name(function: Function) -> str:
    return f"hipintrin_call_{function.stem}"


def _reluctant_parameters(function: Function) -> str:
    return ", ".join(f"detail::Reluctant<{each.type.hip}>" for each in function.parameters)


def _switched(group: Group, text: str) -> str:
    return guarded(f"!defined({group.switch})" if group.has_switch else "", text)


def _rename(entry: Entry, route: str = "") -> str:
    return lines(
        f"#ifndef {entry.name}",
        f"#define {entry.name} hipintrin_{entry.stem}",
        f'#pragma push_macro("{entry.name}")',
        route,
        "#endif",
    )


def macros(group: Group) -> str:
    """What must precede the declarations, which take the new names."""

    def rename(function: Function) -> str:
        is_routed = any(step.way is _Way.ROUTED for step in _steps(function, group))
        route = (
            f"#define hipintrin_{function.stem}(...) "
            f"HIPINTRIN_CALL({len(function.parameters)}, {function.stem}, __VA_ARGS__)"
        )
        return _rename(function, route if is_routed else "")

    generics = [_rename(generic) for generic in group.generics if generic.stock is Stock.HAS]
    return _switched(group, lines(_for_each(group, _Way.RENAMED, _each_line(rename)), *generics))


def _short_generics(generics: list[Generic]) -> Iterator[str]:
    def in_full(chosen: list[Generic]) -> str:
        return lines(
            *(declare_overload(one, each.stem) for each in chosen for one in each.overloads)
        )

    yield in_full([each for each in generics if not each.knows_call_site])
    # Forwarding costs far less to compile, but would hide the place of the call.
    if placed := [each for each in generics if each.knows_call_site]:
        forwarders = (f"HIPINTRIN_FORWARD({each.stem}, {each.name})" for each in placed)
        yield lines("#ifdef HIPINTRIN_CHECK_MASKS", in_full(placed), "#else", *forwarders, "#endif")


def _short_names(group: Group) -> str:
    functions = [function for function in group.functions if function.stem != function.name]
    return paragraphs(
        declare_functions(functions, lambda each: each.stem, preferred=False, documented=False),
        *_short_generics([generic for generic in group.generics if generic.overloads]),
    )


def _routed_overloads(functions: list[Function]) -> str:
    def declared(chosen: list[Function]) -> str:
        return declare_functions(chosen, _call_name, preferred=True)

    device_only = [function for function in functions if not function.host_may_call]
    last_resorts = (
        f"HIPINTRIN_LAST_RESORT({each.result.hip}({_call_name(each)})"
        f"({_reluctant_parameters(each)}))"
        for each in device_only
    )
    return lines(
        declared([function for function in functions if function.host_may_call]),
        lines("#if HIPINTRIN_DEVICE_PASS", declared(device_only), "#else", *last_resorts, "#endif")
        if device_only
        else "",
    )


def _settlers(functions: list[Function]) -> str:
    def settle(host_may_call: bool, sides: str) -> str:
        return lines(
            *(
                f"HIPINTRIN_SETTLE_MIXED_CALLS({sides}, {_call_name(each)}, {each.result.hip})"
                for each in functions
                if each.host_may_call == host_may_call
            )
        )

    return lines(settle(True, "__host__"), guarded("HIPINTRIN_DEVICE_PASS", settle(False, "")))


def _yield(function: Function) -> str:
    if not function.parameters:
        return f"HIPINTRIN_YIELDING_WITHOUT_ARGUMENTS({function.name})"
    prototype = f"{function.result.hip}({function.name})({_reluctant_parameters(function)})"
    return f"HIPINTRIN_YIELD_TO_HOST({prototype})"


def _overloads(group: Group) -> str:
    yielding = lines(
        _for_each(group, _Way.YIELDS, _each_line(_yield)),
        _for_each(
            group,
            _Way.YIELDS_TO_HIP,
            _each_line(
                lambda each: f"HIPINTRIN_YIELD_TO_HOST({each.result.hip}({each.name})(...))"
            ),
        ),
    )
    return paragraphs(
        _for_each(group, _Way.ROUTED, _routed_overloads),
        _for_each(group, _Way.SETTLED, _settlers),
        guarded("!HIPINTRIN_DEVICE_PASS", yielding),
        _for_each(
            group,
            _Way.BEHIND_SHIMS,
            _each_line(lambda each: f"HIPINTRIN_BEHIND_SHIMS({each.name})"),
        ),
        lines(
            *(
                text.replace("NAME", each.name)
                for each in group.generics
                for text in each.beside_shims
            )
        ),
    )


def _usings(group: Group) -> str:
    return lines(
        _for_each(group, _Way.USED, _each_line(lambda each: f"using hipintrin::{each.name};")),
        _for_each(
            group, _Way.ROUTED, _each_line(lambda each: f"using hipintrin::{_call_name(each)};")
        ),
        *(f"using hipintrin::{each.name};" for each in group.generics if each.overloads),
    )


def other_names(group: Group) -> str:
    """What follows the declarations: hipintrin::name, and the global names."""
    global_names = paragraphs(
        namespace("hipintrin", _overloads(group)),
        _usings(group),
        _for_each(group, _Way.BEHIND_SHIMS, lambda _: "using namespace hipintrin::behind_shims;"),
        guarded("HIP_VERSION_MAJOR < 7", namespace("", _usings(group)))
        if group.is_unnamed_before_rocm7
        else "",
    )
    return paragraphs(namespace("hipintrin", _short_names(group)), _switched(group, global_names))
