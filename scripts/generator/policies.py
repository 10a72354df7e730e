"""The rewriter's policies: the tables turned around, from CUDA's names to the neutral ones."""
from pathlib import Path
from typing import Any

import yaml

from .output import POLICIES, Files, is_generated, marked
from .records import Record, TableError
from .tables import SOURCE, Interface, Name, Part

SECTIONS = ("headers", "namespaces", "functions", "types", "constants", "fields", "guards")


class _Dumper(yaml.BaseDumper):
    """Writes an entry a line, for grep, and lists of names as running text."""

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, dict):
            return self.represent_mapping("tag:yaml.org,2002:map", data, flow_style=False)
        if isinstance(data, list):
            return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=True)
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=None if data else '"')


def dump(data: dict[str, Any]) -> str:
    return str(yaml.dump(data, Dumper=_Dumper, sort_keys=False, width=90))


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
                raise verbatim.error(f"{old} has a neutral name too; delete this entry")
            entries[old] = entry
    policy: dict[str, Any] = {"version": "1", "library": part.library, "header": part.header}
    policy |= {key: value for key, value in part.policy.items() if key not in sections}
    policy |= sections
    policy["portable"] = part.portable_types + part.portable + verbatim.words("portable")
    return {key: value for key, value in policy.items() if value}


def generate(interface: Interface) -> Files:
    files: Files = {}
    for part in interface.parts:
        files |= marked(POLICIES / f"{part.name}.yml", part.table, [dump(_policy(part))])
    return files


def _check_unique(policies: dict[Path, dict[str, Any]]) -> None:
    """Of two entries for a name, the rewriter would take the one whose file sorts last."""
    homes: dict[str, Path] = {}
    for path, policy in policies.items():
        names = [name for key in (*SECTIONS, "portable") for name in policy.get(key) or []]
        for name in names + [prefix + "*" for prefix in policy.get("prefixes", [])]:
            if homes.setdefault(name, path) != path:
                raise TableError(f"{name} is in both {homes[name]} and {path}; "
                                 "delete one of the entries, from its table if it has one")


def read_all(root: Path, generated: Files) -> list[dict[str, Any]]:
    """The generated policies and those that are written by hand, in the rewriter's order."""
    texts = {path.relative_to(root): path.read_text(encoding="utf-8")
             for path in (root / POLICIES).glob("*.yml")}
    texts = {path: text for path, text in texts.items() if not is_generated(text)}
    texts |= {path: text for path, text in generated.items() if path.parent == POLICIES}
    policies = {path: yaml.load(texts[path], yaml.CBaseLoader) for path in sorted(texts)}
    _check_unique(policies)
    return list(policies.values())
