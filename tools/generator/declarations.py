"""How one function is declared under one name.

Names are parenthesised, so that a project's function-like macro of the same name leaves them alone.
"""

from collections.abc import Callable, Iterable
from itertools import groupby

from .catalogue import Function, Overload
from .cxx import guarded, hip_parameters, lines


def _adapter(function: Function, name: str, attribute: str) -> str:
    """A template, so that the classes need be complete only where it is called."""
    result = function.result.hip
    heads = []
    if function.result.carrier:
        heads.append(f"class Result = {result}")
        result = "Result"
    if any(each.type.carrier for each in function.parameters):
        heads.append("class Later = void")
    parameters = ", ".join(
        f"const {each.type.hip}& {each.name}"
        if each.type.carrier
        else f"{each.type.hip} {each.name}"
        for each in function.parameters
    )
    bits = ", ".join(
        f"detail::copy_bits<{each.type.neutral}, Later>({each.name})"
        if each.type.carrier
        else each.name
        for each in function.parameters
    )
    call = f"(detail::{function.id})({bits})"
    value = f"detail::copy_bits<Result>({call})" if function.result.carrier else call
    return (
        f"template <{', '.join(heads)}> {'__host__ ' * function.host_may_call}HIPINTRIN_WRAPPER "
        f"{result}({name})({parameters}){attribute} {{ return {value}; }}"
    )


def symbol_declaration(function: Function, name: str, result: str, parameters: str) -> str:
    sides, label = (
        ("__host__ __device__", "HIPINTRIN_PORTABLE_SYMBOL")
        if function.host_may_call
        else ("__device__", "HIPINTRIN_SYMBOL")
    )
    return f"{sides} {result}({name})({parameters}) {label}({function.id}, {function.sharing});"


def symbols(text: str, *, preferred: bool = False) -> str:
    begin = "HIPINTRIN_BEGIN_PREFERRED_SYMBOLS" if preferred else "HIPINTRIN_BEGIN_SYMBOLS"
    return f"{begin};\n\n{text}\n\nHIPINTRIN_END_SYMBOLS;" if text else ""


def declare_functions(
    functions: Iterable[Function],
    name_of: Callable[[Function], str],
    *,
    preferred: bool,
    documented: bool = True,
) -> str:
    def declare(function: Function) -> str:
        name = name_of(function)
        comment = f"/// {function.description}" if documented else ""
        if function.needs_adapter:
            return lines(comment, _adapter(function, name, " HIPINTRIN_PREFERRED" * preferred))
        return lines(
            comment,
            symbol_declaration(function, name, function.result.hip, hip_parameters(function)),
        )

    parts = []
    for are_adapters, run in groupby(functions, lambda function: function.needs_adapter):
        text = ("\n\n" if documented else "\n").join(map(declare, run))
        parts.append(text if are_adapters else symbols(text, preferred=preferred))
    return "\n\n".join(parts)


def declare_overload(overload: Overload, name: str, comment: str = "") -> str:
    prototype = f"{overload.result}({name})({overload.parameters})"
    attribute = " HIPINTRIN_PREFERRED" * overload.is_preferred
    if overload.symbol:
        binding = f"HIPINTRIN_IN_BITCODE({overload.symbol.id}, {overload.symbol.sharing})"
        text = f"__device__ {prototype} {binding}{attribute};"
    else:
        text = f"{overload.head} HIPINTRIN_WRAPPER {prototype}{attribute} {{ {overload.body} }}"
    return guarded(overload.condition, lines(comment, text.lstrip()))
