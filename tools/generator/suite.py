"""The catalogue as a list of macro calls, for the suite, the benchmark and the tests."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

from .catalogue import Catalogue, Function, Generic, Group, Parameter, Stock
from .cxx import Files, file, lines

_MACROS = {
    "CATALOGUE_CLASS": "neutral name, HIP's, CUDA's, stand-in",
    "CATALOGUE_GROUP": "name",
    "CATALOGUE_SYMBOL": "id of a function of the C ABI",
    "CATALOGUE_FUNCTION": "id, name, group, library or hip, signature, (properties), "
    "(parameters), call, C call",
    "CATALOGUE_MEMORY": "id, name, group, kind, signature of its effect, (parameters), call",
    "CATALOGUE_WARP_FUNCTION": "function, kind",
    "CATALOGUE_WARP": "model, id, function, Value",
    "CATALOGUE_SIGNATURE": "name of a function that is not pure, CUDA's signature",
}
_OPERAND_COUNTS = {"load": 0, "store": 1, "update": 1}


def _signature(function: Function, parameters: list[Parameter]) -> str:
    return f"{function.result.neutral}({', '.join(each.type.neutral for each in parameters)})"


def _call(function: Function, values: list[str]) -> str:
    if not function.is_operator:
        return f"{function.name}({', '.join(values)})"
    sign = function.name.removeprefix("operator")
    return f" {sign} ".join(values) if len(values) > 1 else sign + values[0]


def _properties(function: Function, free: list[Parameter], fixed: list[int]) -> str:
    inputs = [each for each in free if not each.type.hip.endswith("*")]
    ranges = ", ".join(f"{{{', '.join(map(str, each.type.range))}}}" for each in inputs)
    values = {
        ".keeps_bits = true": function.keeps_bits,
        ".is_recorded = false": not function.is_recorded,
        ".host_may_call = true": function.host_may_call,
        f".ranges = {{{ranges}}}": any(each.type.range for each in free),
        f'.special_case_of = "{function.id}", .fixed = {{{", ".join(map(str, fixed))}}}': fixed,
    }
    return ", ".join(text for text, applies in values.items() if applies)


def _line(function: Function, fixed: list[int]) -> str:
    """`fixed` has the values of its last parameters, which are enums."""
    free = list(function.parameters[: len(function.parameters) - len(fixed)])
    names = [each.name for each in free]
    enumerators = [
        each.type.enumerators[value]
        for each, value in zip(function.parameters[len(free) :], fixed, strict=True)
    ]
    fields = [
        "_".join([function.id, *(each.rpartition("_")[2].lower() for each in enumerators)]),
        function.name,
        function.subgroup,
        "hip" if function.stock is Stock.IS_RIGHT else "library",
        _signature(function, free),
        f"({_properties(function, free, fixed)})",
        f"({', '.join(f'auto&& {name}' for name in names)})",
        _call(function, names + enumerators),
        f"__hipintrin_{function.id}({', '.join([*names, *map(str, fixed)])})",
    ]
    return f"CATALOGUE_FUNCTION({', '.join(fields)})"


def _function_lines(function: Function) -> Iterator[str]:
    if not function.is_pure:
        signature = _signature(function, list(function.parameters))
        yield f"CATALOGUE_SIGNATURE({function.name}, {signature})"
        return
    yield _line(function, [])
    if enums := [each.type for each in function.parameters if each.type.enumerators]:
        for values in product(*(range(len(each.enumerators)) for each in enums)):
            yield _line(function, list(values))


def _memory_lines(generic: Generic, group: Group) -> Iterator[str]:
    names = ["address", *["value"] * _OPERAND_COUNTS[generic.kind]]
    for instance in generic.instances:
        value = instance.value.neutral
        parameters = ", ".join(f"auto&& {name}" for name in names)
        yield (
            f"CATALOGUE_MEMORY({instance.id}, {generic.name}, {group.name}, {generic.kind}, "
            f"{value}({', '.join([value] * len(names))}), ({parameters}), "
            f"{generic.name}({', '.join(names)}))"
        )
        result = "void" if generic.kind == "store" else value
        types = [f"const {value}*"] if generic.kind == "load" else [f"{value}*", value]
        yield f"CATALOGUE_SIGNATURE({generic.name}, {result}({', '.join(types)}))"


def _warp_lines(generic: Generic) -> Iterator[str]:
    yield f"CATALOGUE_WARP_FUNCTION({generic.stem}, {generic.kind})"
    for each in generic.instances:
        for model in ["warp32", "native"] if each.signature else ["native"]:
            fields = [model, f"{model}_{each.id}", generic.stem, each.value.neutral]
            yield f"CATALOGUE_WARP({', '.join(fields)})"
        if each.signature:
            yield f"CATALOGUE_SIGNATURE({generic.name}, {each.signature})"


def _group_lines(group: Group) -> Iterator[str]:
    is_warp = [generic.kind not in _OPERAND_COUNTS for generic in group.generics]
    if not any(is_warp):
        yield f"CATALOGUE_GROUP({group.name})"
    for function in group.functions:
        if group.in_c_abi:
            yield f"CATALOGUE_SYMBOL({function.id})"
        yield from _function_lines(function)
    for generic, of_warp in zip(group.generics, is_warp, strict=True):
        yield from _warp_lines(generic) if of_warp else _memory_lines(generic, group)


def files(catalogue: Catalogue) -> Files:
    return {
        Path("conformance/generated/catalogue.def"): file(
            "Define any of these macros before including it.",
            lines(*(f"//   {name}({fields})" for name, fields in _MACROS.items())),
            lines(*(f"#ifndef {name}\n#define {name}(...)\n#endif" for name in _MACROS)),
            lines(
                *(
                    f"CATALOGUE_CLASS({each.neutral}, {each.hip}, {each.cuda}, {each.stand_in})"
                    for each in catalogue.classes
                )
            ),
            *(lines(*_group_lines(group)) for group in catalogue.groups),
            lines(*(f"#undef {name}" for name in _MACROS)),
        )
    }
