"""Reads YAML strictly: a repeated key, an unknown key or a wrong shape is an error with a place."""
from pathlib import Path
from typing import Any, Iterable, Iterator

import yaml

VERSION = "1"


class TableError(Exception):
    pass


class _Loader(yaml.CBaseLoader):
    """Keeps every scalar as text, so that 0x10 and 1.0f reach the headers as they were written."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(None, None, f"{key.value} is repeated", key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


class Record:
    """A mapping, with the words that say where it is."""

    def __init__(self, place: str, data: object) -> None:
        self.place = place
        if data != "" and not isinstance(data, dict):
            raise self.error("expected a mapping")
        self.data: dict[str, Any] = data if isinstance(data, dict) else {}

    def error(self, problem: str) -> TableError:
        return TableError(f"{self.place}: {problem}")

    def allow(self, keys: Iterable[str]) -> None:
        known = sorted(keys)
        for key in self.data:
            if key not in known:
                raise self.error(f"unknown key '{key}'; the keys are {', '.join(known)}")

    def text(self, key: str, default: str | None = None) -> str:
        value = self.data.get(key, default)
        if not isinstance(value, str):
            raise self.error(f"'{key}' is missing" if value is None else f"'{key}' must be text")
        return value

    def flag(self, key: str) -> bool:
        if self.text(key, "false") not in ("true", "false"):
            raise self.error(f"'{key}' must be true or false")
        return self.text(key, "false") == "true"

    def items(self, key: str) -> list[Any]:
        value = self.data.get(key, [])
        if not isinstance(value, list):
            raise self.error(f"'{key}' must be a list")
        return value

    def words(self, key: str) -> list[str]:
        if not all(isinstance(word, str) for word in self.items(key)):
            raise self.error(f"'{key}' must be a list of names")
        return self.items(key)

    def record(self, key: str) -> "Record":
        return Record(f"{self.place}: {key}", self.data.get(key, {}))

    def entries(self, key: str, short_for: str = "") -> Iterator[tuple[str, "Record"]]:
        """The named records below `key`: a mapping, or a list in which a name may stand alone.

        `name: text` is short for `name: {short_for: text}`.
        """
        value = self.data.get(key, [])
        for item in value if isinstance(value, list) else [self.record(key).data]:
            named = {item: ""} if isinstance(item, str) else Record(self.place, item).data
            for name, data in named.items():
                is_short = short_for and data and isinstance(data, str)
                yield name, Record(f"{self.place}: {name}", {short_for: data} if is_short else data)


def read_record(root: Path, path: Path) -> Record:
    try:
        record = Record(str(path), yaml.load((root / path).read_bytes(), _Loader))
    except yaml.MarkedYAMLError as error:
        line = f":{error.problem_mark.line + 1}" if error.problem_mark else ""
        raise TableError(f"{path}{line}: {error.problem}") from error
    except (OSError, yaml.YAMLError) as error:
        raise TableError(f"{path}: {error}") from error
    if record.text("version") != VERSION:
        raise record.error(f"version {record.text('version')} is not known; this reads {VERSION}")
    return record
