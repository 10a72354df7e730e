"""The lists with which acc/detail/begin.h and end.h keep a program's macros out of the headers.

nvcc includes CUDA's headers before a program's first line, so the program may well define `n` or
`width` above its own includes. A backend's list has every word of the public headers and of its own
that a program is free to define.
"""
import re
import subprocess
import tempfile
from pathlib import Path

from .gaps import refusals
from .output import INCLUDE, NEUTRAL, Files, is_generated, marked
from .parts import part_path
from .records import TableError
from .tables import Backend, Interface

BEGIN, END = "acc/detail/begin.h", "acc/detail/end.h"

KEYWORDS = frozenset("""
    alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t
    char32_t class compl concept const const_cast consteval constexpr constinit continue decltype
    default defined delete do double dynamic_cast else enum explicit export extern false final float
    for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or
    or_eq override private protected public register reinterpret_cast requires restrict return short
    signed sizeof static static_assert static_cast struct switch template this thread_local throw
    true try typedef typeid typename typeof union unsigned using virtual void volatile wchar_t while
    xor xor_eq""".split())
# Words that are never hidden, because the headers must see them as they are: the C library's macros
# and types, Thrust's and CUB's macros, and ROCm's names, some of which are macros. Also
# cudaLaunchKernel, which clang looks up by name, and which must not appear in a host source.
LIBRARY_WORD = re.compile(r"""
    assert | errno | offsetof | std(in|out|err) | NULL | NAN | INFINITY | va_(start|arg|end|copy)
    | (size|ptrdiff|u?int(\d+|ptr|max))_t
    | ([SU]?CHAR|U?(SHRT|INT\d*|INTPTR|LONG|LLONG)|SIZE|FLT|L?DBL|FE|FP|M|HUGE|CLOCK|TIME)_[A-Z\d_]+
    | (THRUST|CUB)_\w+ | cudaLaunchKernel | (hip|HIP|roc|ROC|nccl|NCCL)\w+""", re.X)
# What is reserved to the implementation, or to the interface.
RESERVED_WORD = re.compile(r"_[_A-Z]\w*|\w+_|(make_)?acc[A-Z]\w*|ACC[A-Z]*_\w*")

NOT_CODE = re.compile(r"""/\*.*?\*/ | //[^\n]* | "(\\.|[^"\\\n])*" | (?<!\w)'(\\.|[^'\\\n])*'""",
                      re.S | re.X)
WORD = re.compile(r"(?<!\w)(?<!\d\.)[A-Za-z_]\w*")
FOREIGN_INCLUDE = re.compile(r"^#include <(?!acc/)(.*?)>", re.M)
DIRECTIVE = re.compile(r"\s*#\s*(\w+)(.*)")


def _words(text: str) -> tuple[set[str], set[str]]:
    """The words of a header's code, and the macros that it defines or tests."""
    words: set[str] = set()
    macros: set[str] = set()
    for line in NOT_CODE.sub(" ", text.replace("\\\n", "")).splitlines():
        directive = DIRECTIVE.match(line)
        kind, found = (directive[1], WORD.findall(directive[2])) if directive else ("", [])
        if not directive:
            words.update(WORD.findall(line))
        elif kind == "define":
            macros.add(found[0])
            words.update(found[1:])
        elif kind in ("if", "ifdef", "ifndef", "elif") and "__has_" not in line:
            macros.update(found)
    return words, macros


def _pasted_words(root: Path, interface: Interface, backend: Backend, parts: Files) -> set[str]:
    """The words that the preprocessor makes of the headers, with all other headers empty."""
    ours = {path.relative_to(root): path.read_text(encoding="utf-8")
            for path in (root / INCLUDE).rglob("*.h")} | parts
    empty = {INCLUDE / name for text in ours.values() for name in FOREIGN_INCLUDE.findall(text)}
    empty |= {part_path(backend, BEGIN), part_path(backend, END)}
    source = "".join(f"#include <{header.path}>\n" for part in interface.parts
                     for header in part.headers if backend.name in header.includes)
    with tempfile.TemporaryDirectory() as folder:
        for path, text in (parts | dict.fromkeys(empty, "")).items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text, encoding="utf-8")
        result = subprocess.run(
            ["cc", "-E", "-P", "-w", "-nostdinc", "-xc++", "-std=c++17", f"-D{backend.macro}",
             "-DACC_KERNEL_SOURCE", f"-I{folder / INCLUDE}", f"-I{root / INCLUDE}", "-"],
            input=source, capture_output=True, text=True, check=False)
    if result.returncode:
        raise TableError(f"the headers of {backend.name} do not preprocess:\n{result.stderr}")
    return _words(result.stdout)[0]


def _hidden_words(root: Path, interface: Interface, backend: Backend, parts: Files) -> list[str]:
    folder = root / INCLUDE / "acc"
    others = {each.name for each in interface.backends if each is not backend}
    others |= {NEUTRAL} if backend.is_vendor else set()
    words = set() if backend.is_vendor else _pasted_words(root, interface, backend, parts)
    visible = set(KEYWORDS)
    for path in folder.rglob("*.h"):
        text = path.read_text(encoding="utf-8")
        if path.relative_to(folder).parts[0] not in others and not is_generated(text):
            found, macros = _words(text)
            words |= found
            visible |= macros
    for part in interface.parts:
        for name in part.renamed + part.mirrored:
            # A program's hook on a vendor's name applies to the vendor's headers, as it did.
            visible |= {name.neutral, *name.originals.values(), *name.also}
        # A program may rename one of these types to make room for its own.
        visible.update(part.portable_types)
        if backend.is_vendor:
            visible.update(part.policy.get("namespaces", {}))
    return sorted(word for word in words - visible
                  if not RESERVED_WORD.fullmatch(word) and not LIBRARY_WORD.fullmatch(word))


def generate(root: Path, interface: Interface, parts: Files) -> Files:
    files: Files = {}
    for backend in interface.backends:
        words = _hidden_words(root, interface, backend, parts)
        refused = refusals(interface, backend)
        words = [word for word in words if word not in refused]
        files |= marked(part_path(backend, BEGIN), "the headers' words", [
            *(f'#pragma push_macro("{word}")\n#undef {word}' for word in words),
            *(f"#undef {name}" for name in refused)])
        files |= marked(part_path(backend, END), "the headers' words", [
            "/* A macro that a system header has defined in the meantime stays. */",
            # GCC searches its list of pushed macros from the latest.
            *(f'#ifndef {word}\n#pragma pop_macro("{word}")\n#endif' for word in reversed(words)),
            *(f"#define {name} {text}" for name, text in refused.items())])
    return files
