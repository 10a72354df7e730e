"""The kernel dialect knows no engine."""
import re
import shutil

import pytest

from harness import REPO, run, unsanitized, write

pytestmark = unsanitized

INCLUDE = REPO / "accelerator" / "include"
CPU = INCLUDE / "acc" / "cpu"
ENGINES = CPU / "fibers", CPU / "compiled"
DIALECT = sorted(path for path in INCLUDE.rglob("*.h")
                 if path.parent not in ENGINES and path != CPU / "engine.h")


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
