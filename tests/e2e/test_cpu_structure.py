"""The layers of accelerator/: the dialect knows no engine, and no two modules need each other."""
import graphlib
import json
import re
import shlex
import shutil
from collections import defaultdict
from pathlib import Path

import pytest

from harness import BUILD, REPO, run, unsanitized, write

pytestmark = unsanitized

ACCELERATOR = REPO / "accelerator"
INCLUDE = ACCELERATOR / "include"
CPU = INCLUDE / "acc" / "cpu"
DIALECT = sorted(path for path in INCLUDE.rglob("*.h")
                 if CPU / "fibers" not in path.parents and path != CPU / "engine.h")


def code_of(path):
    return re.sub(r"/\*.*?\*/|//[^\n]*", " ", path.read_text(), flags=re.S)


def test_only_the_interface_names_the_engine():
    """This covers macros and branches that no compilation reaches."""
    def private_names(*paths):
        return set(re.findall(r"\b(?:accCpu[A-Z]|ACC_CPU_)\w+", " ".join(map(code_of, paths))))

    hidden = private_names(*(CPU / "fibers").iterdir()) - private_names(CPU / "engine.h")
    assert {"accCpuFiber", "accCpuRunning", "accCpuJump"} <= hidden
    reaching = {path.name: private_names(path) & hidden | set(re.findall("fibers", code_of(path)))
                for path in DIALECT if path.parent.name != "detail"}
    assert {name: found for name, found in reaching.items() if found} == {}


# All that an engine has to declare beyond what <acc/cpu/engine.h> does.
NO_ENGINE = "extern const uint3 threadIdx, blockIdx;\nextern const dim3 blockDim, gridDim;\n"


@pytest.mark.parametrize("name", ["collectives", "cooperation", "cxx", "groups", "launches"])
def test_the_dialect_compiles_with_no_engine(tmp_path, name):
    shutil.copytree(INCLUDE, tmp_path / "include", ignore=shutil.ignore_patterns("fibers"))
    write(tmp_path, {"include/acc/cpu/fibers/engine.h": NO_ENGINE})
    # -fpermissive lets templates go undefined for the tests' local types.
    run("c++", "-std=c++17", "-fsyntax-only", "-w", "-fpermissive", "-DACC_BACKEND_CPU",
        "-DACC_KERNEL_SOURCE=1", f"-I{tmp_path}/include", "-include", "acc/runtime.h", "-x", "c++",
        REPO / "tests" / "contract" / f"{name}.cu")


def compiled_sources():
    """(source, object file, include folders) for the CPU's libraries."""
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        words, source = shlex.split(entry["command"]), Path(entry["file"])
        if ACCELERATOR in source.parents and "-DACC_BACKEND_CPU" in words:
            folders = [Path(word[2:]) for word in words if word.startswith("-I")]
            yield source, Path(entry["directory"], words[words.index("-o") + 1]), folders


def module_of(path):
    """NAME.c and NAME.h are one module."""
    return str(path.resolve().relative_to(ACCELERATOR).with_suffix(""))


def add_includes(path, folders, needs):
    for name in re.findall(r'^#include "(.*)"', path.read_text(), re.M):
        header = next(folder / name for folder in [path.parent, *folders]
                      if (folder / name).exists())
        needs[module_of(path)].add(module_of(header))
        add_includes(header, folders, needs)


def test_no_modules_need_each_other():
    needs, uses, definers = defaultdict(set), defaultdict(set), {}
    for source, object_file, folders in compiled_sources():
        add_includes(source, folders, needs)
        for symbol, kind, *_ in map(str.split, run("nm", "-gP", object_file).stdout.splitlines()):
            if kind == "U":
                uses[module_of(source)].add(symbol)
            else:
                definers[symbol] = module_of(source)
    for module, symbols in uses.items():
        needs[module] |= {definers[symbol] for symbol in symbols if symbol in definers}
    assert "backends/cpu/runtime/error" in needs["backends/cpu/runtime/device"]
    graphlib.TopologicalSorter({module: needs[module] - {module} for module in needs}).prepare()
