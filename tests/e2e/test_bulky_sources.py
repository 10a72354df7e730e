"""A source with very much device code is compiled more cheaply, and gives the same results."""
import re

import pytest
from harness import ACC_CC, COMPILED, REPO, needs_kernel_compiler, run, write

pytestmark = needs_kernel_compiler

# Unrolled as it asks, `ballast` has over a million instructions.
BULKY = """
#define main contract_main
#include "ptx_matrices.cu"
#undef main

template <int depth> __device__ unsigned stir(unsigned x) {
  if constexpr (depth == 0) {
    return (x ^ x >> 15) * 2654435761U + 1;
  } else {
#pragma unroll
    for (int i = 0; i < 4; i++) x = stir<depth - 1>(x);
    return x;
  }
}

__global__ void ballast(unsigned *out) { out[threadIdx.x] = stir<9>(threadIdx.x); }

int main() {
  unsigned *out, expected = 31;
  accMallocManaged(&out, 32 * sizeof *out);
  accLaunch(ballast)(1, 32)(out);
  accDeviceSynchronize();
  for (int i = 0; i < 1 << 18; i++) expected = (expected ^ expected >> 15) * 2654435761U + 1;
  return out[31] == expected ? contract_main() : 1;
}
"""


@pytest.mark.parametrize("options", [[], ["--check"]], ids=["plain", "checked"])
def test_its_kernels_give_the_same_results(options, tmp_path):
    write(tmp_path, {"bulky.cu": BULKY})
    run(ACC_CC, COMPILED, *options, f"-I{REPO}/tests/contract", "bulky.cu", cwd=tmp_path)
    profile = run(tmp_path / "a.out", env={"ACC_CPU_PROFILE": "1"}).stderr
    if not options:
        assert re.search(r"ballast \[compiled\]", profile)
        assert re.search(r"real_products \[.*fibers.*very much device code", profile)
