"""Reads the functions' prototypes from the public headers, where they are documented."""
import re
from dataclasses import dataclass
from pathlib import Path

from .output import INCLUDE, NEUTRAL
from .tables import Interface

COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*|^#[^\n]*", re.S | re.M)
PROTOTYPE = re.compile(r"(?<=[;{}])\s*(?:ACC_\w*API_\s+)?([\w\s*]+?)\s*\b(\w+)\(([^;{}]*)\);")
PARAMETER = re.compile(r"(.*?)(\w+)(\[\])?(?: ACC_DEFAULT_\((.*)\))?")


@dataclass
class Parameter:
    type: str  # An array is given as the pointer that it is.
    name: str
    default: str

    @property
    def base(self) -> str:
        """The type's name, without qualifiers or stars."""
        return " ".join(re.sub(r"\b(const|struct|enum)\b|\*", " ", self.type).split())

    @property
    def is_pointer(self) -> bool:
        return "*" in self.type

    @property
    def is_result(self) -> bool:
        return self.is_pointer and not self.type.startswith("const")


@dataclass
class Prototype:
    result: str
    name: str
    parameters: list[Parameter]


def _parameter(text: str) -> Parameter:
    match = PARAMETER.fullmatch(text.strip())
    assert match, text
    return Parameter(match[1] + ("*" if match[3] else ""), match[2], match[4] or "")


def read_prototypes(root: Path, interface: Interface) -> dict[str, Prototype]:
    folder = root / INCLUDE / "acc"
    private = {"detail", NEUTRAL, *(backend.name for backend in interface.backends)}
    listed = {name.neutral for part in interface.parts for name in part.functions}
    prototypes = {}
    for path in folder.rglob("*.h"):
        if path.relative_to(folder).parts[0] in private:
            continue
        code = ";" + " ".join(COMMENT.sub(" ", path.read_text(encoding="utf-8")).split())
        for result, name, text in PROTOTYPE.findall(code):
            if name in listed:
                parameters = [] if text == "void" else [*map(_parameter, text.split(","))]
                prototypes[name] = Prototype(result, name, parameters)
    return prototypes
