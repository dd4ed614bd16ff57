"""Pieces of C++ that several outputs have."""

from collections.abc import Iterable
from pathlib import Path

from .catalogue import Function

Files = dict[Path, str]

HEADERS = Path("include/hip/hipintrin")
NOTICE = "Written by tools/generate from catalogue/."
SYSTEM_HEADER = "#pragma once\n#pragma clang system_header"


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def file(purpose: str, *parts: str) -> str:
    return paragraphs(f"// {purpose}\n// {NOTICE}", *parts) + "\n"


def guarded(condition: str, text: str) -> str:
    return f"#if {condition}\n{text}\n#endif" if condition and text else text


def namespace(name: str, text: str, gap: str = "\n") -> str:
    opening = f"namespace {name}".rstrip()
    return gap.join([opening + " {", text, "} // " + opening]) if text else ""


def includes(paths: Iterable[str]) -> str:
    return lines(*(f'#include "{path}"' for path in paths))


def hip_parameters(function: Function) -> str:
    return ", ".join(f"{each.type.hip} {each.name}" for each in function.parameters)


def c_parameters(function: Function) -> str:
    return ", ".join(f"{each.type.neutral} {each.name}" for each in function.parameters)


def c_prototype(function: Function, name: str) -> str:
    return f"{function.result.neutral} {name}({c_parameters(function)})"


def arguments(function: Function) -> str:
    return ", ".join(each.name for each in function.parameters)
