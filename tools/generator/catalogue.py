"""The catalogue, as TableGen reads it. catalogue/*.td explains each field."""

import json
import subprocess
from collections import Counter
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from textwrap import dedent
from typing import Any


class CatalogueError(Exception):
    """The catalogue cannot be used as it stands."""


class Stock(Enum):
    LACKS = "Lacks"
    MAY_HAVE = "MayHave"
    HAS = "Has"
    HAS_FOR_HOST = "HasForHost"
    IS_RIGHT = "IsRight"


@dataclass(frozen=True)
class Type:
    hip: str
    cuda: str
    neutral: str
    range: tuple[int, ...]
    carrier: str  # empty for a type that C has
    stand_in: str
    is_passed_in_memory: bool
    enumerators: tuple[str, ...]

    @property
    def is_number(self) -> bool:
        return not self.carrier and self.hip != "void"


@dataclass(frozen=True)
class Parameter:
    type: Type
    name: str


@dataclass(frozen=True)
class Symbol:
    name: str
    id: str
    result: str
    parameters: str
    sharing: str
    is_convergent: bool


@dataclass(frozen=True)
class Entry:
    name: str
    meaning: str
    stock: Stock

    @property
    def stem(self) -> str:
        return self.name.lstrip("_")


@dataclass(frozen=True)
class Function(Entry):
    id: str
    result: Type
    parameters: tuple[Parameter, ...]
    qualifier: str
    subgroup: str  # or else the group
    sharing: str
    host_may_call: bool
    keeps_bits: bool
    is_recorded: bool
    is_pure: bool
    keeps_hip_result: bool
    stock_since: int
    is_overloaded_later: bool

    @property
    def is_operator(self) -> bool:
        return self.name.startswith("operator")

    @property
    def needs_adapter(self) -> bool:
        """Whether a call cannot go straight to a body that takes plain bits."""
        types = [self.result, *(parameter.type for parameter in self.parameters)]
        return any(
            each.is_passed_in_memory or (self.host_may_call and each.carrier) for each in types
        )

    @property
    def domain(self) -> str:
        return " ".join(
            f"Defined for {each.name} from {each.type.range[0]} to {each.type.range[1]}."
            for each in self.parameters
            if each.type.range and not each.type.enumerators
        )

    @property
    def description(self) -> str:
        return " ".join(filter(None, [self.meaning, self.qualifier, self.domain]))


@dataclass(frozen=True)
class Overload:
    head: str
    result: str
    parameters: str
    body: str
    symbol: Symbol | None
    condition: str
    is_preferred: bool


@dataclass(frozen=True)
class Instance:
    id: str
    value: Type
    signature: str


@dataclass(frozen=True)
class Generic(Entry):
    signature: str
    kind: str
    overloads: tuple[Overload, ...]
    symbols: tuple[Symbol, ...]
    instances: tuple[Instance, ...]
    beside_shims: tuple[str, ...]
    knows_call_site: bool


@dataclass(frozen=True)
class Group:
    name: str
    title: str
    introduction: str
    notes: str
    hip_headers: tuple[str, ...]
    hip_guard: str
    prologue: tuple[str, ...]
    epilogue: tuple[str, ...]
    has_switch: bool
    in_c_abi: bool
    is_unnamed_before_rocm7: bool
    functions: tuple[Function, ...]
    generics: tuple[Generic, ...]
    symbols: tuple[Symbol, ...]  # its generics' too

    @property
    def switch(self) -> str:
        return f"HIPINTRIN_NO_{self.name.upper()}"

    @property
    def is_portable(self) -> bool:
        return any(function.host_may_call for function in self.functions)

    def is_overloaded(self, function: Function) -> bool:
        return sum(other.name == function.name for other in self.functions) > 1


@dataclass(frozen=True)
class Isa:
    name: str
    wave_size: int
    targets: tuple[str, ...]

    @property
    def number(self) -> int:
        return int(self.name.removeprefix("gfx"), 16)


@dataclass(frozen=True)
class Simulated:
    name: str
    machine: int
    generic: str
    generic_machine: int


@dataclass(frozen=True)
class Catalogue:
    groups: tuple[Group, ...]
    classes: tuple[Type, ...]
    isas: tuple[Isa, ...]
    simulated: tuple[Simulated, ...]
    sharings: dict[str, list[str]]  # the ISAs at which another copy starts


Record = dict[str, Any]


class _Reader:
    def __init__(self, records: Record) -> None:
        self._records = records

    def _all(self, kind: str) -> list[Record]:
        return [self._records[name] for name in self._records["!instanceof"][kind]]

    def _follow(self, reference: Record) -> Record:
        record: Record = self._records[reference["def"]]
        return record

    def _type(self, record: Record) -> Type:
        return Type(
            record["hip"],
            record["cuda"],
            record["neutral"],
            tuple(record["range"]),
            record.get("carrier", ""),
            record.get("standIn", ""),
            bool(record.get("isPassedInMemory")),
            tuple(record.get("enumerators", ())),
        )

    def _symbol(self, reference: Record) -> Symbol:
        record = self._follow(reference)
        return Symbol(
            record["name"],
            record["id"],
            record["result"],
            record["parameters"],
            record["sharing"]["def"],
            bool(record["isConvergent"]),
        )

    def _parameter(self, owner: Record, kind: Record, name: str | None) -> Parameter:
        if not name:
            raise CatalogueError(f"{owner['!locs'][-1]}: {owner['name']} has an unnamed parameter")
        return Parameter(self._type(self._follow(kind)), name)

    def _function(self, record: Record) -> Function:
        return Function(
            record["name"],
            record["meaning"],
            Stock(record["stock"]["def"]),
            record["id"] or record["name"].lstrip("_"),
            self._type(self._follow(record["result"])),
            tuple(self._parameter(record, *each) for each in record["parameters"]["args"]),
            record["qualifier"],
            (record["subgroup"] or record["group"])["def"],
            record["sharing"]["def"],
            bool(record["hostMayCall"]),
            bool(record["keepsBits"]),
            bool(record["isRecorded"]),
            bool(record["isPure"]),
            bool(record["keepsHipResult"]),
            record["stockSince"],
            bool(record["isOverloadedLater"]),
        )

    def _overload(self, record: Record) -> Overload:
        return Overload(
            record["head"],
            record["result"],
            record["parameters"],
            record["body"],
            self._symbol(record["symbol"]) if record["symbol"] else None,
            record["condition"],
            bool(record["isPreferred"]),
        )

    def _generic(self, record: Record) -> Generic:
        return Generic(
            record["name"],
            record["meaning"],
            Stock(record["stock"]["def"]),
            record["signature"],
            record["kind"],
            tuple(self._overload(self._follow(each)) for each in record["overloads"]),
            tuple(map(self._symbol, record["symbols"])),
            tuple(
                Instance(each["id"], self._type(self._follow(each["value"])), each["signature"])
                for each in map(self._follow, record["instances"])
            ),
            tuple(record["besideShims"]),
            bool(record["knowsCallSite"]),
        )

    def _members(self, kind: str, group: str) -> list[Record]:
        listed = map(self._follow, self._records["listing"]["all"])
        of_kind = [record for record in listed if kind in record["!superclasses"]]
        for record in of_kind:
            if not record["group"]:
                raise CatalogueError(f"{record['!locs'][-1]}: {record['name']} is in no group")
        return [record for record in of_kind if record["group"]["def"] == group]

    def _group(self, record: Record) -> Group:
        name = record["!name"]
        generics = tuple(map(self._generic, self._members("Generic", name)))
        return Group(
            name,
            record["title"],
            dedent(record["introduction"]).strip(),
            dedent(record["notes"]).strip(),
            tuple(record["hipHeaders"]),
            record["hipGuard"],
            tuple(record["prologue"]),
            tuple(record["epilogue"]),
            bool(record["hasSwitch"]),
            bool(record["inCAbi"]),
            bool(record["isUnnamedBeforeRocm7"]),
            tuple(map(self._function, self._members("Function", name))),
            generics,
            (
                *map(self._symbol, record["symbols"]),
                *(symbol for generic in generics for symbol in generic.symbols),
            ),
        )

    def catalogue(self) -> Catalogue:
        isas = [Isa(each["!name"], each["waveSize"], each["targets"]) for each in self._all("Isa")]
        simulated = [
            Simulated(
                each["!name"].removeprefix("simulated_"),
                each["machine"],
                each["generic"],
                each["genericMachine"],
            )
            for each in self._all("Simulated")
        ]
        return Catalogue(
            tuple(map(self._group, sorted(self._all("Group"), key=lambda each: each["position"]))),
            tuple(map(self._type, self._all("Class"))),
            tuple(sorted(isas, key=lambda isa: isa.number)),
            tuple(sorted(simulated, key=lambda target: int(target.name.removeprefix("gfx"), 16))),
            {
                each["!name"]: [first["def"] for first in each["firsts"]]
                for each in self._all("Sharing")
            },
        )


def _require_usable_ids(catalogue: Catalogue) -> None:
    ids = Counter(function.id for group in catalogue.groups for function in group.functions)
    for id_, count in ids.items():
        if count > 1 or not id_.isidentifier():
            raise CatalogueError(f"'{id_}' cannot name a symbol: give that function its own id")


def read_catalogue(folder: Path) -> Catalogue:
    groups = "".join(
        f'include "groups/{file.name}"\n' for file in sorted(folder.glob("groups/*.td"))
    )
    source = (
        f'include "catalogue.td"\ndefset list<Listed> all = {{\n{groups}}}\n'
        "def listing : Listing<all>;\n"
    )
    tablegen = subprocess.run(
        ["llvm-tblgen-22", "--dump-json"],
        cwd=folder,
        input=source,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    catalogue = _Reader(json.loads(tablegen.stdout)).catalogue()
    _require_usable_ids(catalogue)
    return catalogue
