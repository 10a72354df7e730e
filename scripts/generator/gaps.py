"""What a forwarding backend lacks: for the compiler to refuse, and for the gate to report."""
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from .coverage import matches, text_for
from .output import API, INCLUDE, Files, marked
from .policies import dump
from .tables import SOURCE, Backend, Interface, Part

GAPS = Path("rewriters/gaps")


@dataclass
class Gap:
    neutral: str
    spellings: list[str]  # CUDA's. They are the neutral name too, if that is portable.
    advice: str
    is_missing: bool  # If not, it builds and behaves differently.


def _spellings(part: Part) -> dict[str, list[str]]:
    found = {name.neutral: [name.originals[SOURCE], *name.also] for name in part.renamed}
    found |= {header.path: header.replaces for header in part.headers}
    return found | {f"{entry['to']}::{member}": [f"{namespace}::{member}"]
                    for namespace, entry in part.policy.get("namespaces", {}).items()
                    for member in entry.get("members", [])}


def gaps_of(part: Part, backend: Backend) -> Iterator[Gap]:
    coverage, spellings = part.coverage[backend.name], _spellings(part)
    for word in part.words:
        missing = text_for(word, coverage.lacks)
        if advice := missing or text_for(word, coverage.differs):
            yield Gap(word, spellings.get(word, [word]), advice, bool(missing))


def _renaming(interface: Interface, backend: Backend) -> Files:
    """The vendor's headers are read between these two, so that their names leave room for ours."""
    names = [name for part in interface.parts for name in part.portable + part.portable_types
             if matches(name, part.coverage[backend.name].hides)]
    folder, prefix = INCLUDE / "acc" / backend.name, f"acc{backend.name.capitalize()}_"
    return (marked(folder / "vendor_begin.h", API, (
        f'#pragma push_macro("{name}")\n#undef {name}\n#define {name} {prefix}{name}'
        for name in names))
        | marked(folder / "vendor_end.h", API,
                 (f'#pragma pop_macro("{name}")' for name in reversed(names))))


def refusals(interface: Interface, backend: Backend) -> dict[str, str]:
    """For each missing function, a macro's text that makes its use an error.

    A missing value makes its call fail instead.
    """
    return {gap.neutral: f'_Pragma("GCC error \\"{gap.neutral} is missing on '
            f'{backend.name.upper()}. {gap.advice}\\"") {gap.neutral}'
            for part in interface.parts if backend.forwards
            for gap in gaps_of(part, backend) if gap.is_missing
            and gap.neutral in [*(name.neutral for name in part.functions), *part.portable]}


def generate(interface: Interface) -> Files:
    files: Files = {}
    for backend in filter(lambda each: each.forwards, interface.backends):
        groups: dict[tuple[str, bool, str], list[str]] = {}
        for part in interface.parts:
            for gap in gaps_of(part, backend):
                groups.setdefault((part.library, gap.is_missing, gap.advice), []).extend(
                    dict.fromkeys(name.rpartition(":")[2]
                                  for name in [gap.neutral, *gap.spellings]))
        entries = {str(number): {"library": library, "advice": advice,
                                 "missing" if is_missing else "different": names}
                   for number, ((library, is_missing, advice), names) in enumerate(groups.items())}
        text = dump({"version": "1", "gaps": entries})
        files |= marked(GAPS / f"{backend.name}.yml", API, [text])
        files |= _renaming(interface, backend)
    return files
