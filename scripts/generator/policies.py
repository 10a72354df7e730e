"""The rewriter's policies: the tables turned around, from CUDA's names to the neutral ones."""
from typing import Any

import yaml

from .output import POLICIES, Files, marked
from .records import Record
from .tables import SOURCE, Interface, Name, Part


class _Dumper(yaml.BaseDumper):
    """Writes an entry a line, for grep, and lists of names as running text."""

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, dict):
            return self.represent_mapping("tag:yaml.org,2002:map", data, flow_style=False)
        if isinstance(data, list):
            return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=True)
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=None if data else '"')


def _entries(names: list[Name]) -> dict[str, Any]:
    return {old: {"to": name.neutral, "header": name.policy_header} if name.policy_header
            else name.neutral
            for name in names if SOURCE in name.originals and not name.by_rule
            for old in [name.originals[SOURCE], *name.also]}


def _policy(part: Part) -> dict[str, Any]:
    sections: dict[str, dict[str, Any]] = {
        "headers": {old: header.path for header in part.headers for old in header.replaces},
        "guards": _entries(part.guards),
        "functions": _entries(part.functions),
        "types": _entries(part.types),
        "constants": _entries(part.objects + part.values + part.macros),
    }
    verbatim = Record(f"{part.table}: {part.name}: policy", part.policy)
    for section, entries in sections.items():
        for old, entry in verbatim.record(section).data.items():
            if old in entries:
                raise verbatim.error(f"{old} has a neutral name too")
            entries[old] = entry
    policy: dict[str, Any] = {"version": "1", "library": part.library, "header": part.header}
    policy |= {key: value for key, value in part.policy.items() if key not in sections}
    policy |= sections
    policy["portable"] = part.portable_types + part.portable + verbatim.words("portable")
    return {key: value for key, value in policy.items() if value}


def generate(interface: Interface) -> Files:
    files: Files = {}
    for part in interface.parts:
        text = yaml.dump(_policy(part), Dumper=_Dumper, sort_keys=False, width=90)
        files |= marked(POLICIES / f"{part.name}.yml", part.table, [text])
    return files
