"""Each case in cases/libraries is rewritten with no finding left, and then prints ok."""
import shutil

import pytest
from harness import ACC_CC, BUILD, FIBERS, REPO, rewrite, run

CASES = REPO / "tests" / "cases" / "libraries"

pytestmark = pytest.mark.skipif(not (BUILD / "lib" / "libacc_blas_cpu.so").exists(),
                                reason="needs libopenblas-dev")


@pytest.mark.parametrize("name", sorted(path.name for path in CASES.iterdir()))
def test_case(tmp_path, name):
    shutil.copy(CASES / name / "main.cu", tmp_path)
    rewrite(tmp_path, "--fix", "main.cu")
    run(ACC_CC, FIBERS, "main.cu", "-lcublas", "-o", "program", cwd=tmp_path)
    # The cases leave their handles to the end of the process.
    assert run(tmp_path / "program", env={"ASAN_OPTIONS": "detect_leaks=0"}).stdout == "ok\n"
