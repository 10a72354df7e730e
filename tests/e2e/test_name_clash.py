"""On CUDA the neutral names are macros, so `name-clash` must know each one that a header brings."""
import re
from pathlib import Path

from harness import REPO, findings, needs_nvcc, run, unsanitized, write
from interface import INCLUDE, entries, replacements, toolkit_flags

LISTED = {entry.get("call") or entry.get("to") for _, entry, _ in entries(
    "functions", "types", "constants", "guards", "fields")}


def macros_by_file(header):
    """What `header` defines on CUDA, but for guards, private names and the user's choice."""
    text = run("g++", "-std=c++17", "-E", "-dD", *toolkit_flags()[0], "-x", "c++", "-",
               stdin=f"#include <{header}>\n").stdout
    pieces = re.split(r'^# \d+ "([^"]*)".*', text, flags=re.M)
    macros = {}
    for file, code in zip(pieces[1::2], pieces[2::2]):
        if file.startswith(str(INCLUDE)):
            macros.setdefault(file, []).extend(
                name for name in re.findall(r"^#define (\w+)", code, re.M)
                if not re.fullmatch(r"__\w+|\w+_|ACC_\w+_H|ACC_BACKEND_CUDA", name))
    return macros


@needs_nvcc
@unsanitized
def test_every_macro_that_a_header_brings_holds_its_include_back(tmp_path):
    originals = {new: old for old, new in replacements("headers").items()
                 if new.count("/") == 1 or new.endswith("/reduce.h")}
    sources = {}
    for header, original in originals.items():
        for names in macros_by_file(header).values():
            # The rule treats alike the names that one policy lists.
            for name in names[:1] + [name for name in names if name not in LISTED]:
                sources[f"{Path(header).stem}-{name}.c"] = (
                    f"#include <{original}>\nstruct Own {{ int {name}; }};\n")
    write(tmp_path, sources)
    held_back = {f["file"] for f in findings(tmp_path, "--no-cuda-toolkit", ".")
                 if f["rule"] == "name-clash"}
    assert "blas-accError.c" in sources and sorted(set(sources) - held_back) == []


def test_what_a_fix_wrote_is_not_taken_for_the_projects_own(tmp_path):
    write(tmp_path, {path.parent.name + ".cu": path.read_text() for path in (
        REPO / "tests/rules/api/statements.after.cpp",
        REPO / "tests/rules/dynamic-shared/main.after.cu",
        REPO / "tests/rules/launch/main.after.cu")})
    for path in list(tmp_path.iterdir()):
        path.write_text(path.read_text() + "#define START(k) LOCKED accLaunch(k)(1, 1)();\n"
                                           "void later() { cudaDeviceReset(); }\n")
    assert [f["fix"] for f in findings(tmp_path, ".")
            if f["name"] == "cudaDeviceReset"] == ["auto"] * 3
