"""docs/support.md, from the generated policies and those that are written by hand."""
import re
import textwrap
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Iterable, Iterator

from .gaps import Gap, gaps_of
from .output import POLICIES, Files, marked
from .policies import SECTIONS, read_all
from .tables import Interface

# In a longer list, names with one of these stems are shown as a family, such as cudaError*.
LONG_LIST = 60
STEM = re.compile(r"[A-Z0-9]+_[A-Z0-9]+_|cuda(DevAttr|Error)|__v|__[a-z]+(16)?2(?=[a-z])")

INTRODUCTION = """\
# What is supported

A **rewritten** name is fixed automatically. A **portable** name is the same on every backend, and
is no finding. Any other name of a library is a **manual** finding, reported with the advice below.
`name*` stands for a family of names: the policy has the details.

The columns give how many of a library's rewritten and portable names each backend has.
"""


@dataclass
class Library:
    """What all the policy files of one library say."""

    headers: set[str] = field(default_factory=set)
    rewritten: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    portable: list[str] = field(default_factory=list)
    manual: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # By advice.
    gaps: dict[str, list[Gap]] = field(default_factory=lambda: defaultdict(list))  # By backend.

    def add_policy(self, policy: dict[str, Any]) -> None:
        advice = policy.get("advice", "")
        self.portable += policy.get("portable", [])
        if policy.get("prefixes"):
            self.manual[advice] += [prefix + "*" for prefix in policy["prefixes"]]
        for section in SECTIONS:
            for name, value in (policy.get(section) or {}).items():
                entry: dict[str, Any] = {"to": value} if isinstance(value, str) else value
                if "manual" in entry:
                    self.manual[entry["manual"] or advice].append(name)
                elif "portable" in entry:
                    self.portable.append(name)
                else:
                    self.rewritten[section].append(name)
                    self.rewritten[section] += [f"{name}::{m}" for m in entry.get("members", [])]
                    if section == "headers":
                        self.headers.add(entry["to"])

    def rewritten_count(self) -> int:
        return sum(len(names) for names in self.rewritten.values())


def read_libraries(root: Path, interface: Interface, generated: Files) -> dict[str, Library]:
    libraries: dict[str, Library] = defaultdict(Library)
    for policy in read_all(root, generated):
        libraries[policy["library"]].add_policy(policy)
    for part in interface.parts:
        for backend in filter(lambda each: each.forwards, interface.backends):
            libraries[part.library].gaps[backend.name] += gaps_of(part, backend)
    return dict(sorted(libraries.items()))


def families(names: list[str]) -> list[str]:
    if len(names) <= LONG_LIST:
        return names
    groups: dict[str, list[str]] = defaultdict(list)
    for name in names:
        stem = STEM.match(name)
        groups[stem[0] if stem else name].append(name)
    return [shown for stem, members in groups.items()
            for shown in (members if len(members) < 4 else [stem + "*"])]


def item(label: str, names: Iterable[str], after: str = "") -> str:
    text = f"- **{label}:** `{'` `'.join(names)}` {after}"
    return textwrap.fill(text, 100, subsequent_indent="  ", break_long_words=False,
                         break_on_hyphens=False)


def coverage(library: Library, backend: str) -> str:
    total = library.rewritten_count() + len(library.portable)
    missing = sum(len(gap.spellings) for gap in library.gaps[backend] if gap.is_missing)
    return "none" if not total else f"all but {missing}" if missing else "all"


def overview(libraries: dict[str, Library], backends: list[str]) -> Iterator[str]:
    yield f"| Library | Neutral header | Rewritten | Portable | {' | '.join(backends)} |"
    yield "|---" * (4 + len(backends)) + "|"
    for name, library in libraries.items():
        headers = ", ".join(f"`<{header}>`" for header in sorted(library.headers)) or "none"
        yield (f"| [{name}](#{name}) | {headers} | {library.rewritten_count()} "
               f"| {len(library.portable)} "
               f"| {' | '.join(coverage(library, backend) for backend in backends)} |")


def gap_items(backend: str, gaps: list[Gap]) -> Iterator[str]:
    groups: dict[tuple[bool, str], list[str]] = defaultdict(list)
    for gap in gaps:
        groups[gap.is_missing, gap.advice] += gap.spellings
    for (is_missing, advice), names in groups.items():
        yield item(f"{'Missing' if is_missing else 'Different'} on {backend.upper()}",
                   families(names), advice.replace("<", "\\<"))


def details(name: str, library: Library) -> Iterator[str]:
    yield f"\n## {name}\n"
    for section in SECTIONS:
        if names := library.rewritten.get(section):
            yield item(f"Rewritten {section}", families(names))
    if library.portable:
        yield item("Portable", families(library.portable))
    for advice, names in library.manual.items():
        yield item("Manual", names, advice.replace("<", "\\<"))
    for backend, gaps in library.gaps.items():
        yield from gap_items(backend, gaps)


def generate(root: Path, interface: Interface, generated: Files) -> Files:
    libraries = read_libraries(root, interface, generated)
    lines = [INTRODUCTION, *overview(libraries, [backend.name for backend in interface.backends])]
    for name, library in libraries.items():
        lines += details(name, library)
    return marked(Path("docs/support.md"), POLICIES, lines)
