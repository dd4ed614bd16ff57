"""The HIP headers: one for each group, what they include, and the late headers."""

from collections import defaultdict

from . import names
from .catalogue import Catalogue, Group
from .cxx import (
    HEADERS,
    SYSTEM_HEADER,
    Files,
    c_parameters,
    c_prototype,
    file,
    guarded,
    includes,
    lines,
    namespace,
    paragraphs,
)
from .declarations import declare_functions, declare_overload, symbol_declaration, symbols


def _bodies(group: Group) -> str:
    """What the group's wrappers call: the bitcode's symbols and, on the host, portable bodies."""
    declared = [
        f"__device__ {each.result}({each.name})({each.parameters}) "
        f"HIPINTRIN_SYMBOL({each.id}, {each.sharing});"
        for each in group.symbols
    ] + [
        symbol_declaration(each, each.id, each.result.neutral, c_parameters(each))
        for each in group.functions
        if each.needs_adapter
    ]
    portable = [
        f"{c_prototype(each, each.id)} HIPINTRIN_PORTABLE_SYMBOL({each.id}, {each.sharing});"
        for each in group.functions
        if each.host_may_call
    ]
    return paragraphs(
        namespace("hipintrin", namespace("detail", symbols(lines(*declared)))),
        guarded(
            "!HIPINTRIN_DEVICE_PASS",
            lines(
                namespace("hipintrin", namespace("portable", lines(*portable))),
                includes([f"../portable/{group.name}.h"] * group.is_portable),
            ),
        ),
    )


def _group_header(group: Group) -> str:
    overloads = (
        declare_overload(overload, generic.name, f"/// {generic.meaning}")
        for generic in group.generics
        for overload in generic.overloads
    )
    declarations = paragraphs(
        *overloads, declare_functions(group.functions, lambda each: each.name, preferred=True)
    )
    return file(
        f"{group.title}. docs/reference.md has more.",
        SYSTEM_HEADER,
        includes([f"generated/{group.name}_before.inc"]),
        namespace("hipintrin", declarations, "\n\n"),
        includes([f"generated/{group.name}_after.inc"]),
    )


def _group_files(group: Group) -> Files:
    generated = HEADERS / "generated"
    return {
        HEADERS / f"{group.name}.h": _group_header(group),
        generated / f"{group.name}_before.inc": file(
            f"What the declarations of {group.name}.h need.",
            includes(["../detail/routing.h"]),
            _bodies(group),
            includes(f"../detail/{header}" for header in group.prologue),
            names.macros(group),
        ),
        generated / f"{group.name}_after.inc": file(
            f"The other names of the functions of {group.name}.h.",
            names.other_names(group),
            includes(f"../detail/{header}" for header in group.epilogue),
        ),
    }


def _wanted(group: Group) -> str:
    return f"HIPINTRIN_WANTS_{group.name.upper()}"


def _all_groups(groups: tuple[Group, ...]) -> str:
    return file(
        "Each group, unless a late header will declare it when it is wanted.",
        includes(f"../{group.name}.h" for group in groups if not group.hip_headers),
        *(
            guarded(
                f"!defined(HIPINTRIN_HAS_LATE_HEADERS) || defined({_wanted(group)}) || "
                f"defined({group.hip_guard})",
                includes([f"../{group.name}.h"]),
            )
            for group in groups
            if group.hip_headers
        ),
    )


def _late_headers(groups: tuple[Group, ...]) -> Files:
    def wrapper(header: str, purpose: str, text: str) -> str:
        # Other compilers than clang may search this folder too.
        return file(purpose, "#pragma GCC system_header", text, f"#include_next <hip/{header}>")

    made = {
        HEADERS / "late/hip/hip_runtime.h": wrapper(
            "hip_runtime.h",
            "Shows that this folder is searched before ROCm's.",
            "#define HIPINTRIN_HAS_LATE_HEADERS",
        )
    }
    wanted_by = defaultdict(list)
    for group in (group for group in groups if group.hip_headers):
        made[HEADERS / f"generated/{group.name}_wanted.inc"] = file(
            f"Declares {group.name}.h now or, if the library's header is yet to come, then.",
            f"#define {_wanted(group)}",
            guarded("defined(HIPINTRIN_IS_DECLARED)", f"#include <hip/hipintrin/{group.name}.h>"),
        )
        for header in group.hip_headers:
            wanted_by[header].append(f"generated/{group.name}_wanted.inc")
    for header, wanted in wanted_by.items():
        made[HEADERS / "late/hip" / header] = wrapper(
            header,
            "HIP's header of this name, after the library's functions on its types.",
            lines(*(f"#include <hip/hipintrin/{path}>" for path in wanted)),
        )
    return made


def files(catalogue: Catalogue) -> Files:
    later_classes = (
        each.hip for each in catalogue.classes if each.hip.startswith("__") and not each.enumerators
    )
    made = {
        HEADERS / "generated/groups.inc": _all_groups(catalogue.groups),
        HEADERS / "generated/classes.inc": file(
            "Their headers are slow to compile and obey the source's macros, so are left to it.",
            lines(*(f"struct {name};" for name in later_classes)),
        ),
        **_late_headers(catalogue.groups),
    }
    for group in catalogue.groups:
        made |= _group_files(group)
    return made
