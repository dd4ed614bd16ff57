"""The parts of the docs that list functions and processors."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from .catalogue import Catalogue, CatalogueError, Entry, Group, Stock
from .cxx import NOTICE, Files, hip_parameters, lines, paragraphs

_START = f"<!-- {NOTICE} -->\n"
_END = "<!-- end -->\n"


def _table(head: list[str], rows: Iterable[list[str]]) -> str:
    def line(cells: list[str]) -> str:
        return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"

    return lines(line(head), "|---" * len(head) + "|", *map(line, rows))


def _functions(group: Group) -> str:
    """Functions that differ only in their qualifier share a line."""
    alike: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for generic in group.generics:
        if generic.overloads:
            alike[generic.signature, generic.meaning].append(generic)
    for each in group.functions:
        signature = f"{each.result.hip} ({hip_parameters(each)})"
        alike[signature, f"{each.meaning} {each.domain}".strip()].append(each)

    def names(entries: list[Entry]) -> str:
        return ", ".join(
            f"`{each.name}`" + "†" * (each.stock is Stock.IS_RIGHT) for each in entries
        )

    return _table(
        ["Functions", "Signature", "Meaning"],
        (
            [names(entries), f"`{signature}`", meaning.replace("__constant__", "`__constant__`")]
            for (signature, meaning), entries in alike.items()
        ),
    )


def _section(group: Group) -> str:
    facts = [
        f"Header: `<hip/hipintrin/{group.name}.h>`.",
        f"Switch: `{group.switch}`." * group.has_switch,
        "These are not in the C ABI." * (not group.in_c_abi),
    ]
    return paragraphs(
        f"## {group.title}",
        " ".join(filter(None, facts)),
        group.introduction,
        _functions(group),
        group.notes,
    )


def _with_part(page: Path, part: str) -> str:
    before, _, rest = page.read_text().partition(_START)
    _, end, after = rest.partition(_END)
    if not end:
        raise CatalogueError(f"{page} has lost the two comments that mark its generated part")
    return f"{before}{_START}\n{part}\n\n{_END}{after}"


def files(catalogue: Catalogue, root: Path) -> Files:
    parts = {
        Path("docs/reference.md"): paragraphs(*map(_section, catalogue.groups)),
        Path("docs/c-abi.md"): _table(
            ["ISA", "Targets"],
            ([f"`{isa.name}`", ", ".join(isa.targets)] for isa in catalogue.isas),
        ),
    }
    return {page: _with_part(root / page, part) for page, part in parts.items()}
