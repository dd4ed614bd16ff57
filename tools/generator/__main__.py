"""The command line."""

import argparse
import subprocess
import sys
from pathlib import Path

from . import bitcode, headers, pages, suite, targets
from .catalogue import CatalogueError, read_catalogue
from .cxx import HEADERS, NOTICE, Files

ROOT = Path(__file__).resolve().parents[2]


def _formatted(path: Path, text: str) -> str:
    if path.suffix != ".h":
        return text
    command = ["clang-format-22", f"--assume-filename={ROOT / path}"]
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def _wanted_files() -> Files:
    catalogue = read_catalogue(ROOT / "catalogue")
    version = (ROOT / HEADERS / "version.h").read_text().split()[-1]
    made = (
        headers.files(catalogue)
        | bitcode.files(catalogue, ROOT)
        | targets.files(catalogue, version)
        | suite.files(catalogue)
        | pages.files(catalogue, ROOT)
    )
    return {path: _formatted(path, text) for path, text in made.items()}


def _left_over(wanted: Files) -> list[Path]:
    """Headers of groups that the catalogue no longer has."""
    return [
        path.relative_to(ROOT)
        for path in sorted((ROOT / HEADERS).rglob("*.*"))
        if path.relative_to(ROOT) not in wanted and NOTICE.encode() in path.read_bytes()
    ]


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="tools/generate",
        description="Writes all that follows from catalogue/. It needs llvm-tblgen-22 and "
        "clang-format-22, which tools/setup --lint installs.",
    )
    parser.add_argument("--check", action="store_true", help="only say whether it is current")
    only_checks = parser.parse_args().check
    try:
        wanted = _wanted_files()
    except (CatalogueError, OSError, subprocess.CalledProcessError) as error:
        print(f"tools/generate: {error}", file=sys.stderr)
        return 2

    left_over = _left_over(wanted)
    changed = [
        path
        for path, text in wanted.items()
        if not (ROOT / path).exists() or (ROOT / path).read_text() != text
    ]
    if only_checks:
        for path in changed + left_over:
            print(f"{path} is out of date: run tools/generate", file=sys.stderr)
        return 1 if changed or left_over else 0
    for path in changed:
        (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
        (ROOT / path).write_text(wanted[path])
    for path in left_over:
        (ROOT / path).unlink()
    return 0


if __name__ == "__main__":
    sys.exit(main())
