"""A kill during --fix leaves some files new and the rest old. The next --fix finishes the job."""
import itertools

import pytest

from harness import needs_nvcc, rewrite, snapshot, write

# Each file leans on another: for its CUDA header, a macro, a type, a guard or a kernel.
PROJECT = {
    "a_check.h": "#pragma once\n#ifdef __DRIVER_TYPES_H__\n"
                 "#define CHECK(call) ((call) == cudaSuccess)\n#endif\n",
    "b_device.h": "#pragma once\n#include <cuda_runtime.h>\ntypedef cudaDeviceProp Properties;\n"
                  "#define START(kernel) kernel<<<1, 1>>>\n",
    "c_host.c": '#include <stddef.h>\n#include "d_types.h"\n'
                "int speed(struct cudaDeviceProp *p) { cudaFree(NULL); return p->clockRate; }\n",
    "d_types.h": "#include <cuda_runtime_api.h>\n",
    "e_main.cu": '#include "b_device.h"\n#include "a_check.h"\n'
                 "__global__ void k() { extern __shared__ int s[]; s[0] = 1; }\n"
                 "int main() {\n  Properties p;\n  START(k)();\n  k<<<1, 1>>>();\n"
                 "  return CHECK(cudaGetDeviceProperties(&p, 0)) + p.clockRate;\n}\n",
}


@pytest.mark.parametrize("options", [pytest.param([], marks=needs_nvcc), ["--no-cuda-toolkit"]])
def test_the_result_does_not_depend_on_where_a_run_was_killed(tmp_path, options):
    rewrite(write(tmp_path, PROJECT), "--fix", *options)
    finished = snapshot(tmp_path)
    assert all(finished[name] != text.encode() for name, text in PROJECT.items())
    for renamed in range(1, len(PROJECT)):
        write(tmp_path, {**PROJECT, **dict(itertools.islice(finished.items(), renamed))})
        rewrite(tmp_path, "--fix", *options)
        assert snapshot(tmp_path) == finished, f"killed after {renamed} files"
