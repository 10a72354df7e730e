"""The backends' side of the public headers.

The public header acc/a/b.h includes acc/BACKEND/parts/a_b_part.h. For a vendor's backend that
brings in macros for the originals (names/), and for any other the enumerations and constants
(values/). Then it includes the headers that the table lists.
"""
import textwrap
from pathlib import Path
from typing import Iterable, Iterator

from .output import API, INCLUDE, NEUTRAL, Files, guarded, marked
from .tables import BACKENDS, SOURCE, Backend, Enumeration, Header, Interface, Name, Part

TARGET_HEADER = "acc/target.h"


def part_path(backend: Backend, header: str) -> Path:
    name = header.removeprefix("acc/").removesuffix(".h").replace("/", "_")
    return INCLUDE / "acc" / backend.name / "parts" / f"{name}_part.h"


def _definitions_header(backend: Backend, part: Part) -> str:
    folder = f"{backend.name}/names" if backend.is_vendor else f"{NEUTRAL}/values"
    return f"acc/{folder}/{part.name}.h"


def _includes(headers: Iterable[str]) -> list[str]:
    return [f"#include <{header}>" for header in headers]


def _comment(text: str) -> list[str]:
    return textwrap.wrap(f"/* {text} */", 100, subsequent_indent=" * ") if text else []


def _enumeration(enumeration: Enumeration) -> Iterator[str]:
    typedefs = enumeration.typedefs
    yield ""
    yield from _comment(enumeration.note)
    yield " ".join(filter(None, ["typedef" if typedefs else "", "enum", enumeration.tag, "{"]))
    for name in enumeration.members:
        comma = "" if name is enumeration.members[-1] else ","
        yield " ".join([f"  {name.neutral} = {name.value}{comma}", *_comment(name.note)])
    yield f"}} {', '.join(typedefs)};" if typedefs else "};"


def _spellings(part: Part) -> Iterator[str]:
    for enumeration in part.enumerations:
        if enumeration.names_macro:
            yield "/* Calls X(enumerator, its name in CUDA), for a backend that must print it. */"
            calls = [f'  X({name.neutral}, "{name.originals[SOURCE]}")'
                     for name in enumeration.members]
            yield " \\\n".join([f"#define {enumeration.names_macro}(X)", *calls])


def _definitions(backend: Backend, part: Part) -> list[str]:
    if backend.is_vendor:
        return [f"#define {name.neutral} {name.originals[backend.name]}"
                for name in part.renamed if backend.name in name.originals]
    lines = []
    for name in part.constants:
        lines += [*_comment(name.note), f"#define {name.neutral} {name.value}".rstrip()]
    return lines + [line for each in part.enumerations for line in _enumeration(each)]


def _mirror(backend: Backend, name: Name, is_guard: bool) -> list[str]:
    original = name.originals[backend.name]
    return [f"#if defined({original}) && !defined({name.neutral})",
            f"#define {name.neutral} {1 if is_guard else original}", "#endif"]


def _mirrored_macros(interface: Interface, backend: Backend, header: Header) -> list[str]:
    """A vendor's macros are mirrored in one place. Other backends define them header by header."""
    if not backend.is_vendor:
        return [f"#define {name.neutral} {name.value}" for part in interface.parts
                for name in part.mirrored if name.defined_by == header.path]
    return [line for part in interface.parts if header.path == TARGET_HEADER
            for name in part.mirrored if backend.name in name.originals
            for line in _mirror(backend, name, name in part.guards)]


def _for_device(backend: Backend, headers: list[str]) -> Iterator[str]:
    """A GPU's compiler has to be told that the shared headers' functions are for its side too."""
    for header in headers:
        if backend.forwards and header.startswith(f"acc/{NEUTRAL}/"):
            yield from (f"acc/{backend.name}/for_device_begin.h", header,
                        f"acc/{backend.name}/for_device_end.h")
        else:
            yield header


def _part(interface: Interface, backend: Backend, header: Header) -> list[str]:
    if backend.name not in header.includes:
        return [f'#error "The backend {backend.name} does not have <{header.path}>"']
    lines = _mirrored_macros(interface, backend, header)
    lines += _includes(_definitions_header(backend, part) for part in interface.parts
                       if part.declared_in == header.path and _definitions(backend, part))
    includes = _includes(_for_device(backend, header.includes[backend.name]))
    if includes and not header.macros_only:
        # Programs include C headers within extern "C", and these may hold templates.
        includes = ["#ifdef __cplusplus", 'extern "C++" {', "#endif", *includes,
                    "#ifdef __cplusplus", "}", "#endif"]
    if header.kernels_only and not backend.is_vendor:
        return ["#ifdef ACC_KERNEL_SOURCE", *lines, *includes, "#endif"]
    return lines + includes


def _choice(backends: list[Backend]) -> Iterator[str]:
    yield "/* Chooses the backend. ACC_BACKEND_PART_(a_b) is its part of <acc/a/b.h>, for #include."
    yield " * ACC_BACKEND_DECLARES_ says that its functions are those of a library of its own."
    yield " * The name is only pasted and quoted, so that a program's macros cannot change it. */"
    for number, first in enumerate(backends):
        for second in backends[number + 1:]:
            yield f"#if defined({first.macro}) && defined({second.macro})"
            yield (f'#error "Both {first.macro} and {second.macro} are defined: '
                   'link to one backend only"')
            yield "#endif"
    yield "#if " + " && ".join(f"!defined({backend.macro})" for backend in backends)
    yield from (f"#define {backend.macro} 1" for backend in backends if backend.is_default)
    yield "#endif\n\n#define ACC_QUOTE_(text) #text"
    for backend in backends:
        yield f"#ifdef {backend.macro}"
        yield f"#define ACC_BACKEND_PART_(name) ACC_QUOTE_(acc/{backend.name}/parts/name##_part.h)"
        if not backend.has_originals:
            yield "#define ACC_BACKEND_DECLARES_"
        yield "#endif"


def _backend_files(interface: Interface, backend: Backend) -> Files:
    files: Files = {}
    defining = []
    for part in interface.parts:
        if lines := _definitions(backend, part):
            path = _definitions_header(backend, part)
            files |= marked(INCLUDE / path, part.table, guarded(path, lines))
            defining.append(path)
        if not backend.is_vendor and (lines := list(_spellings(part))):
            path = f"acc/{NEUTRAL}/spellings/{part.name}.h"
            files |= marked(INCLUDE / path, part.table, guarded(path, lines))
        for header in part.headers:
            files |= marked(part_path(backend, header.path), part.table,
                            _part(interface, backend, header))
    if backend.is_vendor:
        files |= marked(INCLUDE / "acc" / backend.name / "all_names.h", API, _includes(defining))
    return files


def generate(interface: Interface) -> Files:
    choice = "acc/detail/backend.h"
    files = marked(INCLUDE / choice, BACKENDS, guarded(choice, _choice(interface.backends)))
    for backend in interface.backends:
        files |= _backend_files(interface, backend)
    return files
