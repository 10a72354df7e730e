"""The BLAS headers against cuBLAS's own, and migrations that use them."""
import re

import pytest
import yaml

from harness import (ACC_CC, BUILD, REPO, findings, needs_nvcc, rewrite, run, snapshot,
                     toolkit_root, unsanitized, write)
from launching import build_example

INCLUDE = REPO / "accelerator" / "include"
LIBRARY = BUILD / "lib" / "libacc_blas_cpu.so"
HEADERS = "#include <acc/blas_lt.h>\n#include <acc/blas_xt.h>\n"
needs_library = pytest.mark.skipif(not LIBRARY.exists(), reason="needs libopenblas-dev")


def mapped(section):
    names = {}
    for policy in ("blas", "blas_lt", "blas_xt", "library_types"):
        text = (REPO / "rewriters" / "policies" / f"{policy}.yml").read_text()
        names.update(yaml.safe_load(text).get(section, {}))
    return names


def check_on_cuda(source):
    toolkit = toolkit_root() / "include"
    run("c++", f"-I{INCLUDE}", "-isystem", toolkit, "-fsyntax-only", "-x", "c++", "-", stdin=source)


@needs_nvcc
@unsanitized
def test_constants_and_sizes_are_those_of_cublas(tmp_path):
    facts = {old: new for old, new in mapped("constants").items() if "_VER" not in old}
    facts.update({f"sizeof({old})": f"sizeof({new})" for old, new in mapped("types").items()
                  if not old.endswith("Context")})
    lines = "".join(f'printf("static_assert({old} == %lld);\\n", (long long){new});\n'
                    for old, new in facts.items())
    run("cc", "-DACC_BACKEND_CPU", f"-I{INCLUDE}", "-x", "c", "-", "-o", tmp_path / "describe",
        stdin=f"{HEADERS}int main(void) {{\n{lines}}}")
    asserts = run(tmp_path / "describe").stdout
    assert asserts.count("\n") > 150
    check_on_cuda(HEADERS + asserts)


@needs_nvcc
@unsanitized
def test_declarations_are_those_of_cublas():
    """Under CUDA's macros they declare cuBLAS's functions again, which fails if a type differs."""
    parts = "".join(f"#include <{path}>\n" for path in (INCLUDE / "acc" / "blas").glob("*.h"))
    check_on_cuda(HEADERS + parts)


@needs_library
def test_the_library_exports_exactly_the_mapped_functions():
    symbols = run("nm", "-D", "--defined-only", LIBRARY).stdout
    assert set(re.findall(r" T (\w+)", symbols)) == set(mapped("functions").values())


@needs_library
def test_the_example_runs(tmp_path):
    assert run(build_example("blas.md", tmp_path, "-lcublas")).stdout == "10 14 14 20\n"


PROGRAM = """\
#include <cublas_v2.h>
#include <stdio.h>
int main() {
#ifdef CUBLAS_API_H_
  cublasHandle_t handle;
  float *x, dot = 0;
  cublasCreate_v2(&handle);
  cudaMallocManaged(&x, 2 * sizeof(float));
  x[0] = 3, x[1] = 4;
  cublasStatus_t status = cublasDotEx(handle, 2, x, CUDA_R_32F, 1, x, CUDA_R_32F, 1, &dot,
                                      CUDA_R_32F, CUDA_R_32F);
  printf("%g %d", dot, status == CUBLAS_STATUS_SUCCESS);
  cudaFree(x);
  cublasDestroy(handle);
#endif
}
"""


@needs_library
def test_a_rewritten_program_runs(tmp_path):
    rewrite(write(tmp_path, {"dot.cu": PROGRAM}), "--fix", "dot.cu")
    run(ACC_CC, "dot.cu", "-lcublas", "-o", "dot", cwd=tmp_path)
    assert run(tmp_path / "dot").stdout == "25 1"


def test_a_routine_with_no_mapping_is_a_manual_finding(tmp_path):
    write(tmp_path, {"packed.cu": "#include <cublas_v2.h>\n"
                                  "void f() { cublasSspr(0, {}, 0, 0, 0, 1, 0); }\n"})
    manual = [found for found in findings(tmp_path, "packed.cu") if found["fix"] == "manual"]
    assert [found["name"] for found in manual] == ["cublasSspr"]
    assert "docs/blas.md" in manual[0]["message"]


LEGACY = """\
#include <cublas.h>
float norm(const float *x) {
  cublasInit();
  return cublasSnrm2(4, x, 1);
}
"""


@pytest.mark.parametrize("flags", [[], ["--no-cuda-toolkit"]])
def test_the_legacy_interface_is_reported_and_left_alone(tmp_path, flags):
    before = snapshot(write(tmp_path, {"legacy.cpp": LEGACY}))
    found = findings(tmp_path, *flags, "legacy.cpp")
    assert [(one["line"], one["fix"]) for one in found] == [(n, "manual") for n in (1, 3, 4)]
    rewrite(tmp_path, *flags, "--fix", "legacy.cpp", status=1)
    assert snapshot(tmp_path) == before


@unsanitized
def test_a_missing_dependency_costs_one_line_that_names_its_package(tmp_path):
    result = run("cmake", "-S", REPO, "-B", tmp_path, "-DACC_BUILD_TOOL=OFF",
                 "-DACC_CUDA_PATH=none", "-DACC_CBLAS_LIBRARY=", "-DACC_JANSSON_LIBRARY=",
                 "-DCMAKE_DISABLE_FIND_PACKAGE_MPI=ON")
    for package in ("libopenblas-dev", "libjansson-dev", "libopenmpi-dev"):
        assert result.stdout.count(package) == 1
