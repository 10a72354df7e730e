"""Each program in cases/programs, rewritten and built for the CPU, prints ok."""
import shutil

import pytest
from harness import ACC_CC, REPO, SANITIZED, rewrite, run

CASES = REPO / "tests" / "cases" / "programs"


@pytest.fixture(scope="module")
def rewritten(tmp_path_factory):
    folder = tmp_path_factory.mktemp("programs") / "programs"
    shutil.copytree(CASES, folder)
    rewrite(folder, "--fix", ".")
    return folder


def test_a_second_scan_is_clean(rewritten):
    assert rewrite(rewritten, "--diff", ".").stdout == ""


@pytest.mark.parametrize("name", sorted(path.stem for path in CASES.glob("*.cu")))
def test_program(rewritten, name, engine):
    # Between them, the two builds of the test suite cover optimised and unoptimised kernels.
    run(ACC_CC, engine, "-O0" if SANITIZED else "-O2", f"{name}.cu", "-o", name, cwd=rewritten)
    assert run(rewritten / name, timeout=120).stdout == "ok\n"
