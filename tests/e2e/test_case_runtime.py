"""Each case in cases/runtime is rewritten with no finding left, and then prints ok."""
import shutil

import pytest
from harness import ACC_CC, COMPILED, FIBERS, REPO, needs_kernel_compiler, rewrite, run, write

CASES = REPO / "tests" / "cases" / "runtime"
BY_UNTYPED_ADDRESS = ["cooperative_grid_sync", "launch_by_address"]
ON_FIBERS = sorted({path.name for path in CASES.iterdir()} - set(BY_UNTYPED_ADDRESS))


@pytest.fixture(scope="module")
def rewritten(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runtime") / "runtime"
    shutil.copytree(CASES, folder)
    rewrite(folder, "--fix", ".", "--", "-rdc=true")
    return folder


def output(folder, engine, *flags, devices=2):
    run(ACC_CC, engine, "-rdc=true", "main.cu", *flags, "-o", "program", cwd=folder)
    return run(folder / "program", timeout=60, env={"ACC_CPU_DEVICES": str(devices)}).stdout


@pytest.mark.parametrize("name", ON_FIBERS)
def test_case_on_fibers(rewritten, name):
    assert output(rewritten / name, FIBERS) == "ok\n"


@needs_kernel_compiler
@pytest.mark.parametrize("name",
                         [*BY_UNTYPED_ADDRESS, "fault_on_another_device", "fp8_conversions"])
def test_case_compiled(rewritten, name):
    assert output(rewritten / name, COMPILED) == "ok\n"


@pytest.mark.parametrize("name", BY_UNTYPED_ADDRESS)
def test_the_fiber_engine_refuses_an_untyped_address(rewritten, name):
    errors = run(ACC_CC, FIBERS, "-c", "main.cu", cwd=rewritten / name, status=1).stderr
    assert "--engine=compiled" in errors and "main.cu:" in errors


CHILDREN = r"""
__global__ void append(int *number, int digit) { *number = *number * 10 + digit; }
__global__ void parent(int *number) {
  accLaunch(append)(1, 1, 0, accStreamTailLaunch)(number, 3);
  accLaunch(append)(1, 1)(number, 1);
  accMemsetAsync(number + 1, 1, 1, 0);
  accLaunch(append)(1, 1)(number + 1, 5);
  accLaunch(append)(1, 1, 0, accStreamFireAndForget)(number, 2);
}
int main() {
  int *number;
  accMallocManaged(&number, 2 * sizeof *number);
  accLaunch(parent)(1, 1)(number);
  accDeviceSynchronize();
  printf("%d %d\n", number[0], number[1]);
}
"""


def test_a_kernels_work_keeps_its_order(tmp_path):
    write(tmp_path, {"main.cu": CHILDREN})
    assert output(tmp_path, FIBERS) == "123 15\n"


OWN_ERRORS = r"""
__global__ void fail_in_odd_threads(int *seen) {
  if (threadIdx.x % 2) accSetDevice(1000);
  __syncthreads();
  int device = -1;
  accGetDevice(&device);
  seen[blockIdx.x * 2 + threadIdx.x] = accPeekAtLastError() + device;
}
int main() {
  int *seen;
  accSetDevice(1);
  accMallocManaged(&seen, 128 * sizeof *seen);
  accLaunch(fail_in_odd_threads)(64, 2)(seen);
  accDeviceSynchronize();
  int wrong = accGetLastError();
  for (int i = 0; i < 128; i++) wrong += seen[i] != 1 + i % 2 * accErrorInvalidDevice;
  printf("%d\n", wrong);
}
"""


@pytest.mark.parametrize("engine", [FIBERS, pytest.param(COMPILED, marks=needs_kernel_compiler)])
def test_each_thread_has_its_last_error_and_the_kernels_device(tmp_path, engine):
    write(tmp_path, {"main.cu": OWN_ERRORS})
    assert output(tmp_path, engine) == "0\n"


def test_a_block_that_returns_before_the_grids_barrier_is_a_fault(tmp_path):
    write(tmp_path, {"main.cu": r"""
#include <acc/groups.h>
__global__ void leave() { if (blockIdx.x != 1) acc::groups::this_grid().sync(); }
int main() {
  accLaunchCooperativeKernel(leave, 3, 32, nullptr);
  puts(accGetErrorName(accDeviceSynchronize()));
}
"""})
    assert output(tmp_path, FIBERS) == "cudaErrorLaunchFailure\n"


def test_with_no_device_the_libraries_do_not_start(tmp_path):
    write(tmp_path, {"main.cu": r"""
#include <acc/rand.h>
int main() {
  accrandGenerator_t generator;
  printf("%d ", accrandCreateGenerator(&generator, ACCRAND_RNG_PSEUDO_DEFAULT));
  printf("%d", accrandCreateGeneratorHost(&generator, ACCRAND_RNG_PSEUDO_DEFAULT));
  accrandDestroyGenerator(generator);
#ifdef WITH_BLAS
  accblasHandle_t blas;
  accblasLtHandle_t lt;
  if (accblasCreate(&blas) != 1 || accblasLtCreate(&lt) != 1) return 1;
#endif
}
"""})
    has_blas = (ACC_CC.parents[1] / "lib" / "libacc_blas_cpu.so").exists()
    flags = ["-DWITH_BLAS", "-include", "acc/blas_lt.h"] if has_blas else []
    # These are the statuses that CUDA's own libraries give on a machine with no GPU.
    assert output(tmp_path, FIBERS, *flags, devices=0) == "203 0"


def test_the_per_thread_stream_can_be_captured_as_the_null_one(tmp_path):
    write(tmp_path, {"main.cu": r"""
__global__ void nothing() {}
int main() {
  accGraph_t graph;
  size_t nodes = 0;
  accStreamBeginCapture(accStreamPerThread, accStreamCaptureModeGlobal);
  accLaunch(nothing)(1, 1)();
  accStreamEndCapture(0, &graph);
  accGraphGetNodes(graph, nullptr, &nodes);
  printf("%zu %d\n", nodes, accGetLastError());
}
"""})
    assert output(tmp_path, FIBERS, "--default-stream", "per-thread") == "1 0\n"
