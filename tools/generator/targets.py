"""The lists of processors, for the headers, src/, the simulator and CMake."""

from pathlib import Path

from .catalogue import Catalogue, Isa
from .cxx import HEADERS, NOTICE, Files, file, lines


def _suffixes(names: dict[str, str], version: str) -> str:
    return lines(
        *(f'#define HIPINTRIN_SUFFIX_{key} ".{name}.{version}"' for key, name in names.items())
    )


def _branch(isa: Isa, catalogue: Catalogue, version: str) -> str:
    macros = [f"HIPINTRIN_BUILD_{isa.name}"]
    macros += [f"__{target.replace('-', '_')}__" for target in isa.targets]
    so_far = [other.name for other in catalogue.isas if other.number <= isa.number]
    copies = {
        sharing: next(name for name in reversed(so_far) if name in firsts)
        for sharing, firsts in catalogue.sharings.items()
    }
    return lines(
        "#elif " + " || ".join(f"defined({macro})" for macro in macros),
        f"#define HIPINTRIN_ISA {isa.number:#x}",
        f"#define HIPINTRIN_WAVE_SIZE {isa.wave_size}",
        _suffixes(copies, version),
    )


def _isa_macros(catalogue: Catalogue, version: str) -> str:
    return file(
        "The ISA being compiled for, and the suffix that each kind of symbol then has.",
        lines(
            "#if !HIPINTRIN_DEVICE_PASS || defined(HIPINTRIN_UNSUPPORTED)",
            *(_branch(isa, catalogue, version) for isa in catalogue.isas),
            "#endif",
        ),
        lines(
            "#ifndef HIPINTRIN_ISA",
            "#define HIPINTRIN_ISA 0",
            _suffixes(dict.fromkeys(catalogue.sharings, "unsupported"), version),
            "#endif",
        ),
        f'#define HIPINTRIN_HOST_SUFFIX ".host.{version}"',
    )


def files(catalogue: Catalogue, version: str) -> Files:
    isas = " ".join(isa.name for isa in catalogue.isas)
    simulated = " ".join(target.name for target in catalogue.simulated)
    return {
        HEADERS / "generated/isa.inc": _isa_macros(catalogue, version),
        Path("src/generated/isas.inc"): file(
            "The enumerators of target::Isa.",
            lines(*(f"{isa.name} = {isa.number:#x}," for isa in catalogue.isas)),
        ),
        Path("tools/sim/generated/targets.inc"): file(
            "The simulated targets. gfxNNxy is of generation NN, and minor version x.",
            lines(
                *(
                    f'{{"{each.name}", {each.machine:#x}, "{each.generic}", '
                    f"{each.generic_machine:#x}, Generation::{each.name[:-2]}, {each.name[-2]}}},"
                    for each in catalogue.simulated
                )
            ),
        ),
        Path("cmake/generated/Targets.cmake"): (
            f"# {NOTICE}\n\nset(HIPINTRIN_ISAS {isas})\n"
            f"set(HIPINTRIN_SIMULATED_TARGETS {simulated})\n"
        ),
    }
