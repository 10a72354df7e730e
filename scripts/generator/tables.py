"""The interface as its tables describe it. docs/tables.md gives their format."""
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .coverage import Coverage, read_coverage
from .output import API, INCLUDE
from .records import Record, read_record

BACKENDS = Path("accelerator/backends")
SOURCE = "cuda"  # The backend whose names the rewriter replaces.
ABSENT = "none"  # In place of an original: the backend lacks the name.


@dataclass
class Backend:
    name: str
    is_vendor: bool  # Its names are macros for a vendor's. If not, it implements them itself.
    is_default: bool
    forwards: bool  # It implements them by functions that call a vendor's, and translate.

    @property
    def has_originals(self) -> bool:
        return self.is_vendor or self.forwards

    @property
    def macro(self) -> str:
        return f"ACC_BACKEND_{self.name.upper()}"


@dataclass
class Name:
    neutral: str
    originals: dict[str, str]  # By vendor backend, for those that have it.
    also: list[str]  # CUDA's other names for it.
    value: str = ""
    note: str = ""
    defined_by: str = ""  # For a mirrored macro: the header that gives it its `value`.
    policy_header: str = ""
    by_rule: bool = False


@dataclass
class Enumeration:
    tag: str
    typedefs: list[str]
    note: str
    names_macro: str
    members: list[Name]


@dataclass
class Header:
    path: str
    replaces: list[str]
    includes: dict[str, list[str]]  # By backend, for those that have it.
    kernels_only: bool
    macros_only: bool


@dataclass
class Part:
    """The names that share a header and a policy file."""

    name: str
    table: Path
    library: str
    header: str
    declared_in: str
    headers: list[Header]
    functions: list[Name]
    types: list[Name]
    objects: list[Name]
    constants: list[Name]
    enumerations: list[Enumeration]
    macros: list[Name]
    guards: list[Name]
    portable: list[str]
    portable_types: list[str]
    policy: dict[str, Any]
    coverage: dict[str, Coverage]  # By forwarding backend.

    @property
    def values(self) -> list[Name]:
        return self.constants + [name for each in self.enumerations for name in each.members]

    @property
    def renamed(self) -> list[Name]:
        return self.functions + self.types + self.objects + self.values

    @property
    def mirrored(self) -> list[Name]:
        return self.macros + self.guards

    @property
    def words(self) -> list[str]:
        """All that rewritten code may say of this part."""
        members = [f"{entry['to']}::{member}"
                   for entry in self.policy.get("namespaces", {}).values()
                   for member in entry.get("members", [])]
        return [*(name.neutral for name in self.renamed), *self.portable, *self.portable_types,
                *members, *(header.path for header in self.headers)]


@dataclass
class Link:
    """A library that programs link beside the backend."""

    name: str
    title: str
    package: str
    vendor_libraries: dict[str, list[str]]
    is_optional: bool = False


@dataclass
class Interface:
    backends: list[Backend]
    parts: list[Part]
    links: list[Link]


class _PartReader:
    def __init__(self, table: Record, part: Record, backends: list[Backend]) -> None:
        self.part = part
        self.backends = [backend.name for backend in backends]
        self.vendors = [backend.name for backend in backends if backend.has_originals]
        self.coverage = {backend.name: read_coverage(part.record(backend.name))
                         for backend in backends if backend.forwards}
        self.spelling = (part if "spelling" in part.data else table).record("spelling")
        self.spelling.allow(self.vendors)

    def original(self, neutral: str, entry: Record, vendor: str, is_mirrored: bool) -> str:
        if vendor in entry.data:
            return entry.text(vendor)
        if vendor in self.coverage and (is_mirrored
                                        or not self.coverage[vendor].has_original(neutral)):
            return ABSENT
        if vendor != SOURCE and vendor not in self.spelling.data:
            return ABSENT
        prefixes = self.spelling.record(vendor)
        prefix = max(filter(neutral.startswith, prefixes.data), key=len, default=None)
        if prefix is None:
            raise entry.error(f"no prefix under 'spelling' fits; give '{vendor}: ORIGINAL'")
        return prefixes.text(prefix) + neutral.removeprefix(prefix)

    def name(self, neutral: str, entry: Record, *keys: str) -> Name:
        entry.allow([*self.vendors, "also", *keys])
        originals = {vendor: self.original(neutral, entry, vendor, "defined_by" in keys)
                     for vendor in self.vendors}
        return Name(neutral, {key: name for key, name in originals.items() if name != ABSENT},
                    entry.words("also"), entry.text("value", ""), entry.text("note", ""),
                    entry.text("defined_by", ""), entry.text("header", ""), entry.flag("by_rule"))

    def names(self, key: str) -> list[Name]:
        return [self.name(neutral, entry) for neutral, entry in self.part.entries(key)]

    def values(self, record: Record, key: str) -> list[Name]:
        entries = list(record.entries(key, short_for="value"))
        for _, entry in entries:
            entry.text("value")  # It may be empty, but not missing.
        return [self.name(neutral, entry, "value", "note") for neutral, entry in entries]

    def mirrored(self, key: str, *keys: str) -> list[Name]:
        return [self.name(neutral, entry, "defined_by", "header", *keys)
                for neutral, entry in self.part.entries(key)]

    def enumeration(self, record: Record) -> Enumeration:
        record.allow(["tag", "typedefs", "note", "names_macro", "values"])
        return Enumeration(record.text("tag", ""), record.words("typedefs"),
                           record.text("note", ""), record.text("names_macro", ""),
                           self.values(record, "values"))

    def header(self, path: str, record: Record) -> Header:
        record.allow([*self.backends, "replaces", "kernels_only", "macros_only"])
        includes = {name: record.words(name) for name in self.backends if name in record.data}
        return Header(path, record.words("replaces"), includes, record.flag("kernels_only"),
                      record.flag("macros_only"))

    def read(self, name: str, table: Path, library: str) -> Part:
        part = self.part
        part.allow(["library", "header", "declared_in", "spelling", "headers", "functions", "types",
                    "objects", "constants", "enumerations", "macros", "guards", "portable",
                    "portable_types", "policy", *self.coverage])
        header = part.text("header", "")
        declared_in = part.text("declared_in", header)
        enumerations = [self.enumeration(Record(f"{part.place}: enumeration {number}", item))
                        for number, item in enumerate(part.items("enumerations"), 1)]
        types = self.names("types")
        for each in enumerations:
            for neutral in filter(None, [each.tag, *each.typedefs]):
                if all(neutral != known.neutral for known in types):
                    types.append(self.name(neutral, Record(f"{part.place}: {neutral}", {})))
        guards = self.mirrored("guards")
        for guard in guards:
            guard.value, guard.defined_by = "1", guard.defined_by or declared_in
        return Part(name, table, part.text("library", library), header, declared_in,
                    [self.header(path, record) for path, record in part.entries("headers")],
                    self.names("functions"), types, self.names("objects"),
                    self.values(part, "constants"), enumerations,
                    self.mirrored("macros", "value", "by_rule"), guards, part.words("portable"),
                    part.words("portable_types"), part.record("policy").data, self.coverage)


def _read_backend(root: Path, path: Path) -> Backend:
    record = read_record(root, path)
    record.allow(["version", "vendor", "default", "forwards"])
    return Backend(path.parent.name, record.flag("vendor"), record.flag("default"),
                   record.flag("forwards"))


def _read_link(name: str, record: Record, backends: list[Backend]) -> Link:
    vendors = [backend.name for backend in backends if backend.has_originals]
    record.allow([*vendors, "title", "package", "optional"])
    return Link(name, record.text("title"), record.text("package", ""),
                {vendor: record.words(vendor) for vendor in vendors if vendor in record.data},
                record.flag("optional"))


def _check(root: Path, parts: list[Part]) -> None:
    headers = [header.path for part in parts for header in part.headers]
    uses = Counter(headers + [f"the part {part.name}" for part in parts])
    uses.update(name.neutral for part in parts for name in part.renamed + part.mirrored)
    for part in parts:
        place = Record(f"{part.table}: {part.name}", {})
        names = [name.neutral for name in part.renamed + part.mirrored]
        for key in [f"the part {part.name}", *names, *(header.path for header in part.headers)]:
            if uses[key] > 1:
                raise place.error(f"{key} is listed twice")
        for header in part.headers:
            if not (root / INCLUDE / header.path).is_file():
                raise place.error(f"{INCLUDE / header.path} does not exist")
        for backend, coverage in part.coverage.items():
            if unknown := coverage.first_unknown(part.words):
                raise place.error(f"{backend}: {unknown} is none of this part's names")
        homes = [name.defined_by for name in part.mirrored if name.value]
        if part.renamed:
            homes.append(part.declared_in)
        for home in homes:
            if home not in headers:
                raise place.error(f"its names belong to '{home}', which no 'headers' lists")


def read_interface(root: Path) -> Interface:
    backends = [_read_backend(root, path.relative_to(root))
                for path in sorted((root / BACKENDS).glob("*/backend.yml"))]
    if sum(backend.is_default for backend in backends) != 1:
        raise Record(str(BACKENDS), {}).error("exactly one backend.yml must say 'default: true'")
    interface = Interface(backends, [], [])
    for path in sorted(path.relative_to(root) for path in (root / API).glob("*.yml")):
        table = read_record(root, path)
        table.allow(["version", "library", "link", "spelling", "parts"])
        library = table.text("library")
        interface.parts += [_PartReader(table, part, backends).read(name, path, library)
                            for name, part in table.entries("parts")]
        if "link" in table.data:
            interface.links.append(_read_link(path.stem, table.record("link"), backends))
    _check(root, interface.parts)
    return interface
