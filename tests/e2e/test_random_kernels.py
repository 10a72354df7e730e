"""Random kernels give the same results with both engines.

ACC_TEST_KERNELS sets how many, and ACC_TEST_FIRST_KERNEL the seed to start from.
"""
import os

import pytest
from harness import ACC_CC, COMPILED, FIBERS, needs_kernel_compiler, run, unsanitized, write
from random_kernels import program

pytestmark = [needs_kernel_compiler, unsanitized]

BATCH = 100
FIRST = int(os.environ.get("ACC_TEST_FIRST_KERNEL", 0))
END = FIRST + int(os.environ.get("ACC_TEST_KERNELS", 300))


@pytest.mark.parametrize("first", range(FIRST, END, BATCH))
def test_the_engines_agree(tmp_path, first):
    seeds = range(first, min(first + BATCH, END))
    write(tmp_path, {"kernels.cu": program(seeds)})
    run(ACC_CC, FIBERS, "-O0", "-w", "kernels.cu", "-o", "fibers", cwd=tmp_path)
    run(ACC_CC, COMPILED, "-w", "kernels.cu", "-o", "compiled", cwd=tmp_path)
    expected = run(tmp_path / "fibers", timeout=120).stdout.splitlines()
    assert [line.split()[0] for line in expected] == [str(seed) for seed in seeds]
    result = run(tmp_path / "compiled", env={"ACC_CPU_PROFILE": "1"}, timeout=120)
    assert result.stdout.splitlines() == expected
    if "lacks AVX2" not in result.stderr:
        assert result.stderr.count("[compiled]") >= 0.8 * len(seeds), "few became loops"
