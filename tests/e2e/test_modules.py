"""Modules on the CPU: what acc-cc and the run-time compiler make, and what cannot be loaded."""
import base64

import pytest

from harness import ACC_CC, findings, needs_kernel_compiler, needs_nvcc, rewrite, run, write

KERNEL = """
#include <acc/runtime.h>
#include <cstdio>
void elsewhere();
struct Noisy { Noisy() { puts("constructed"); elsewhere(); } } noisy;
static __device__ int step = 6;
extern "C" __global__ void add(int *sum) { atomicAdd(sum, step); }
int main() { elsewhere(); }
"""

# Runs `add` of the module in argv[1], or prints the error and the log.
LOADER = r"""
#include <acc/driver.h>
#include <fstream>
#include <iostream>
#include <sstream>
int main(int, char **argv) {
  std::stringstream image;
  image << std::ifstream(argv[1]).rdbuf();
  ACCDRVcontext context;
  ACCDRVmodule module;
  ACCDRVfunction add;
  ACCDRVdeviceptr sum;
  char log[300];
  ACCDRVjit_option options[] = {ACCDRV_JIT_ERROR_LOG_BUFFER,
                                ACCDRV_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
  void *values[] = {log, (void *)sizeof log}, *arguments[] = {&sum};
  if (accdrvInit(0) || accdrvCtxCreate(&context, 0, 0)) return 2;
  if (auto error = accdrvModuleLoadDataEx(&module, image.str().c_str(), 2, options, values)) {
    const char *name;
    accdrvGetErrorName(error, &name);
    std::cout << name << "\nacc: " << log << "\n";
    return 1;
  }
  int result = 0;
  if (accdrvModuleGetFunction(&add, module, "add") || accdrvMemAlloc(&sum, sizeof result) ||
      accdrvMemsetD32(sum, 0, 1) || accdrvLaunchKernel(add, 1, 1, 1, 7, 1, 1, 0, 0, arguments, 0) ||
      accdrvMemcpyDtoH(&result, sum, sizeof result) || accdrvCtxDestroy(context))
    return 2;
  std::cout << result;
}
"""

# Writes to module.ptx what it compiles from kernels/add.cu, with its arguments as options.
COMPILER = r"""
#include <nvrtc.h>
#include <fstream>
#include <iostream>
#include <sstream>
#include <vector>
int main(int argc, char **argv) {
  const char *path = "kernels/add.cu";
  std::stringstream source;
  source << std::ifstream(path).rdbuf();
  nvrtcProgram program;
  nvrtcCreateProgram(&program, source.str().c_str(), path, 0, nullptr, nullptr);
  nvrtcResult result = nvrtcCompileProgram(program, argc - 1, argv + 1);
  std::vector<char> text(1 << 22);
  nvrtcGetProgramLog(program, text.data());
  std::cout << text.data();
  nvrtcGetPTX(program, text.data());
  std::ofstream("module.ptx") << text.data();
  nvrtcDestroyProgram(&program);
  return result;
}
"""

PROJECT = {
    "main.cpp": COMPILER,
    "kernels/add.cu": '#include "half.cuh"\n#include <scale.h>\n#if __CUDA_ARCH__ >= 700\n'
                      'extern "C" __global__ void add(int *sum) {\n'
                      "  extern __shared__ int unused[];\n"
                      "  atomicAdd(sum, SCALE * rounded(FIRST));\n}\n#endif\n",
    "kernels/half.cuh": "#include <cuda_fp16.h>\n"
                        "__device__ int rounded(float x) { return __float2half(x); }\n",
    "include/scale.h": "#ifdef __CUDACC_RTC__\n#define SCALE 2\n#endif\n",
    "first.h": "#define FIRST 3.25f\n",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("modules")
    write(folder, {"kernel.cu": KERNEL, "loader.cpp": LOADER})
    run(ACC_CC, "loader.cpp", "-lcuda", "-o", "loader", cwd=folder)
    return folder


def refusal(built, image):
    result = run(built / "loader", image, status=1)
    code, line = result.stdout.split("\n", 1)
    assert line == result.stderr and "acc-cc --backend=cpu -cubin" in line
    return code


@needs_kernel_compiler
@pytest.mark.parametrize("kind", ["ptx", "cubin", "fatbin"])
def test_a_module_has_the_kernels_and_no_host_code(built, kind):
    run(ACC_CC, f"-{kind}", "kernel.cu", cwd=built)
    assert run(built / "loader", built / f"kernel.{kind}").stdout == "42"


@needs_kernel_compiler
def test_static_names_are_nvccs(tmp_path):
    write(tmp_path, {"k.cu": "static __constant__ int step;\n"
                             "static __global__ void k(int *p) { *p = step; }\n"
                             "namespace n { static __global__ void k() {} }\n"})
    run(ACC_CC, "-ptx", "k.cu", cwd=tmp_path)
    (tmp_path / "k.so").write_bytes(base64.b64decode((tmp_path / "k.ptx").read_text().split()[-1]))
    symbols = run("nm", "-D", "--defined-only", "k.so", cwd=tmp_path).stdout.split()
    assert {"step", "_Z1kPi", "_ZN1n1kEv"} <= set(symbols)


@needs_kernel_compiler
def test_a_damaged_image_is_refused(built, tmp_path):
    run(ACC_CC, "-ptx", built / "kernel.cu", "-o", tmp_path / "whole")
    whole = (tmp_path / "whole").read_text()
    for text in ["", whole[:20], whole[:-100], whole.replace("AAAA", "AAAB", 1),
                 whole.replace("module 1", "module 2")]:
        write(tmp_path, {"damaged": text})
        assert refusal(built, tmp_path / "damaged") == "CUDA_ERROR_INVALID_IMAGE"


@needs_nvcc
@pytest.mark.parametrize("kind, code", [
    ("ptx", "INVALID_PTX"), ("cubin", "NO_BINARY_FOR_GPU"), ("fatbin", "NO_BINARY_FOR_GPU")])
def test_nvidias_images_are_refused(built, tmp_path, kind, code):
    write(tmp_path, {"k.cu": "__global__ void k() {}\n"})
    run("nvcc", f"-{kind}", "k.cu", cwd=tmp_path)
    assert refusal(built, tmp_path / f"k.{kind}") == f"CUDA_ERROR_{code}"


def test_the_fiber_engine_names_the_other(built):
    result = run(ACC_CC, "--engine=fibers", "-ptx", "kernel.cu", cwd=built, status=2)
    assert "--engine=compiled" in result.stderr


@needs_kernel_compiler
def test_a_kernel_file_stays_cuda_and_is_compiled_at_run_time(built, tmp_path):
    write(tmp_path, PROJECT)
    for _ in range(2):
        result = rewrite(tmp_path, "--fix", "main.cpp", "kernels")
        assert "kernels/add.cu stays CUDA" in result.stdout + result.stderr
    assert [name for name, text in PROJECT.items()
            if (tmp_path / name).read_text() != text] == ["main.cpp"]

    run(ACC_CC, "main.cpp", "-lnvrtc", "-o", "main", cwd=tmp_path)
    (tmp_path / "scratch").mkdir()
    result = run("./main", "-I", "include", "--pre-include=first.h", "-arch=sm_90", cwd=tmp_path,
                 env={"TMPDIR": str(tmp_path / "scratch")})
    assert result.stdout == "" and not list((tmp_path / "scratch").iterdir())
    assert run(built / "loader", tmp_path / "module.ptx").stdout == "42"

    assert "kernels/add.cu:2:" in run("./main", cwd=tmp_path, status=6).stdout
    assert "'-dlto'" in run("./main", "-dlto", cwd=tmp_path, status=5).stdout


def test_a_header_that_the_build_shares_with_nvrtc_is_manual(tmp_path):
    write(tmp_path, PROJECT | {"main.cpp": '#include "kernels/half.cuh"\n' + COMPILER})
    shared = [found for found in findings(tmp_path, "main.cpp") if "half.cuh" in found["file"]]
    assert shared and all("NVRTC" in found["message"] for found in shared)


def test_a_string_does_not_exempt_host_code(tmp_path):
    write(tmp_path, {"main.cpp": COMPILER, "kernels/add.cu": "void f(void *p) { cudaFree(p); }\n"})
    assert "kernels/add.cu" in [found["file"] for found in findings(tmp_path, ".")]


CAPTURED = r"""
#include <acc/driver.h>
int main() {
  ACCDRVmodule module;
  ACCDRVfunction add;
  accStream_t stream;
  accGraph_t graph;
  accGraphExec_t exec;
  int *sum;
  void *arguments[] = {&sum};
  if (accMalloc(&sum, sizeof *sum) || accStreamCreate(&stream) ||
      accdrvModuleLoad(&module, "captured.cubin") || accdrvModuleGetFunction(&add, module, "add") ||
      accStreamBeginCapture(stream, accStreamCaptureModeGlobal) ||
      accdrvLaunchKernel(add, 1, 1, 1, 1, 1, 1, 0, stream, arguments, 0) ||
      accStreamEndCapture(stream, &graph) || accGraphInstantiate(&exec, graph) ||
      accGraphLaunch(exec, stream) || accdrvModuleUnload(module))
    return 2;
  printf("%s", accGetErrorName(accGraphLaunch(exec, stream)));
}
"""


@needs_kernel_compiler
def test_a_graph_that_outlasts_its_module_gives_an_error(built):
    write(built, {"captured.cu": CAPTURED})
    run(ACC_CC, "-cubin", "kernel.cu", "-o", "captured.cubin", cwd=built)
    run(ACC_CC, "captured.cu", "-lcuda", "-o", "captured", cwd=built)
    assert run(built / "captured", cwd=built).stdout == "cudaErrorInvalidDeviceFunction"
