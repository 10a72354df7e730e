"""The lists of libraries for CMake, the installer and acc-cc."""
from pathlib import Path
from typing import Iterable, Iterator

from .output import API, Files, marked
from .tables import SOURCE, Interface, Link

EXTRAS = Path("accelerator/extras")


def _set(variable: str, words: Iterable[str]) -> str:
    return f"set({' '.join([variable, *words])})"


def _cmake(interface: Interface, extras: list[str]) -> Iterator[str]:
    yield _set("ACC_BACKENDS", (backend.name for backend in interface.backends))
    yield _set("ACC_LIBRARIES", (link.name for link in interface.links))
    yield _set("ACC_EXTRAS", extras)
    yield "\n# ACC_LINK_library_backend: the vendor's libraries behind acc::library_backend."
    for link in interface.links:
        for backend, libraries in link.vendor_libraries.items():
            yield _set(f"ACC_LINK_{link.name}_{backend}", libraries)
    yield _set("ACC_ROCM_LIBRARIES",
               (name for link in interface.links for name in link.vendor_libraries.get("hip", [])))
    yield "\n# The toolkit's libraries and headers that the interface stands in for."
    yield _set("ACC_REPLACED_LIBRARIES",
               (name for link in interface.links for name in link.vendor_libraries.get(SOURCE, [])))
    headers = {name for part in interface.parts for header in part.headers
               for name in header.includes.get(SOURCE, []) if name in header.replaces}
    yield "\n  ".join(["set(ACC_REPLACED_HEADERS",
                       *sorted(name for name in headers if "/" not in name)]) + ")"


def _driver_row(link: Link) -> str:
    def names(backend: str) -> str:
        quoted = "".join(f'"{name}", ' for name in link.vendor_libraries.get(backend, []))
        return f"(const char *const[]){{{quoted}NULL}}"

    package = f'"{link.package}"' if link.package else "NULL"
    fields = [f'"{link.name}"', f'"{link.title}"', package, str(link.is_optional).lower(),
              names(SOURCE), names("hip")]
    return f"{{{', '.join(fields)}}},"


def extras_of(root: Path) -> list[str]:
    return sorted(path.parent.name for path in (root / EXTRAS).glob("*/CMakeLists.txt"))


def generate(root: Path, interface: Interface) -> Files:
    extras = extras_of(root)
    links = interface.links + [Link(name, name, "", {}) for name in extras]
    return (marked(API / "libraries.cmake", API, _cmake(interface, extras))
            | marked(Path("tool/driver/interface_libraries.inc"), API, map(_driver_row, links)))
