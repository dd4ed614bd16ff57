"""The bitcode's two sides: the entry points that src/ defines, and the C ABI."""

from pathlib import Path

from . import cxx
from .catalogue import Catalogue, Group
from .cxx import HEADERS, Files, c_prototype, file, includes, lines, paragraphs


def _entries(group: Group) -> str:
    return lines(
        *(
            f"{c_prototype(each, '__' + each.id)} HIPINTRIN_ENTRY({each.id}, {each.sharing});"
            for each in group.functions
        ),
        *(
            f"{'[[clang::convergent]] ' * each.is_convergent}{each.result} __{each.id}"
            f"({each.parameters}) HIPINTRIN_ENTRY({each.id}, {each.sharing});"
            for each in group.symbols
        ),
    )


def _bodies(group: Group, root: Path) -> str:
    sources = sorted((root / "src" / group.name).glob("*.h"))
    forwarders = (
        f"{c_prototype(each, 'entry::__' + each.id)} "
        f"{{ return portable::{each.id}({cxx.arguments(each)}); }}"
        for each in group.functions
        if each.host_may_call
    )
    return cxx.guarded(
        "" if group.in_c_abi else "!defined(HIPINTRIN_UNSUFFIXED)",
        lines(
            includes(f"{group.name}/{source.name}" for source in sources),
            f"#include <hip/hipintrin/portable/{group.name}.h>" * group.is_portable,
            cxx.namespace("hipintrin", lines(*forwarders)),
        ),
    )


def _c_functions(group: Group) -> str:
    return paragraphs(
        *(
            f"/// {each.name}: {each.description}\n"
            f"HIPINTRIN_C_FUNCTION {c_prototype(each, '__hipintrin_' + each.id)} "
            f"HIPINTRIN_C_SYMBOL({each.id}, {each.sharing});"
            for each in group.functions
        )
    )


def files(catalogue: Catalogue, root: Path) -> Files:
    return {
        Path("src/generated/entries.inc"): file(
            "The library's entry points. A body may name its parameters as suits its algorithm.",
            "// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)",
            *map(_entries, catalogue.groups),
            "// NOLINTEND(readability-inconsistent-declaration-parameter-name)",
        ),
        Path("src/generated/groups.inc"): file(
            "The bodies of each group.", *(_bodies(group, root) for group in catalogue.groups)
        ),
        HEADERS / "abi_types.h": file(
            "Class types as the bitcode takes them: plain types with the same bits.",
            "#pragma once",
            lines(*(f"typedef {each.carrier} {each.neutral};" for each in catalogue.classes)),
        ),
        HEADERS / "c_functions.h": file(
            "The functions of <hip/hipintrin_c.h>.",
            cxx.SYSTEM_HEADER,
            includes(["detail/c_binding.h"]),
            *(_c_functions(group) for group in catalogue.groups if group.in_c_abi),
        ),
    }
