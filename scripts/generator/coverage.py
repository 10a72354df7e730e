"""What a part's table says of a forwarding backend. docs/tables.md gives the format."""
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Iterable

from .records import Record


def matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


@dataclass
class Coverage:
    """Each name may be a pattern, with * and ?."""

    own: list[str]  # Functions that are written by hand, and types whose conversions are.
    unused: list[str]  # Values and types that never pass to or from the vendor's library.
    hides: list[str]  # Portable names that the vendor's headers have too, with another meaning.
    since: dict[str, str]  # The vendor's release that brought each name.
    lacks: dict[str, str]  # The advice for each.
    differs: dict[str, str]  # The same for those that build, and do not keep the promise.

    def has_original(self, name: str) -> bool:
        return not matches(name, [*self.unused, *self.lacks])

    def first_unknown(self, names: list[str]) -> str | None:
        patterns = [*self.own, *self.unused, *self.hides, *self.since, *self.lacks, *self.differs]
        return next((pattern for pattern in patterns
                     if not any(fnmatchcase(name, pattern) for name in names)), None)


def text_for(name: str, texts: dict[str, str]) -> str | None:
    return next((text for pattern, text in texts.items() if fnmatchcase(name, pattern)), None)


def _advice(record: Record, key: str) -> dict[str, str]:
    groups = [Record(f"{record.place}: {key}", item) for item in record.items(key)]
    for group in groups:
        group.allow(["names", "advice"])
    return {name: group.text("advice") for group in groups for name in group.words("names")}


def read_coverage(record: Record) -> Coverage:
    record.allow(["own", "unused", "hides", "since", "lacks", "differs"])
    releases = record.record("since")
    return Coverage(record.words("own"), record.words("unused"), record.words("hides"),
                    {name: release for release in releases.data
                     for name in releases.words(release)},
                    _advice(record, "lacks"), _advice(record, "differs"))
