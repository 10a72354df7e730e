"""Code that relies on what GPUs do but CUDA does not promise: the kernel compiler runs it alike."""
import pytest
from harness import ACC_CC, COMPILED, FIBERS, needs_kernel_compiler, run, write

pytestmark = needs_kernel_compiler

MAIN = """
int main() {
  int *out;
  accMallocManaged(&out, 32 * sizeof *out);
  accLaunch(kernel)(1, 32)(out);
  if (accDeviceSynchronize() != accSuccess) return 1;
  for (int lane = 0; lane < 32; lane++) printf("%d ", out[lane]);
}
"""

LOAD_AFTER_STORE = """
__global__ void kernel(int *out) {
  __shared__ int tile[32];
  tile[threadIdx.x] = __shfl_xor_sync(~0U, threadIdx.x, 1);
  if (blockDim.x > 32) __syncthreads();
  out[threadIdx.x] = tile[31 - threadIdx.x];
}
"""

STORE_AFTER_STORE = """
__global__ void kernel(int *out) {
  __shared__ int tile[32];
  tile[threadIdx.x] = __shfl_xor_sync(~0U, threadIdx.x, 1);
  if (threadIdx.x < 16) tile[16 + threadIdx.x] = -1;
  __syncthreads();
  out[threadIdx.x] = tile[threadIdx.x];
}
"""

# Every lane reads the divisor before any writes, and then the lanes sum with no barrier.
LOCKSTEP = """
__global__ void kernel(int *out) {
  __shared__ int row[32];
  row[threadIdx.x] = 3 * (threadIdx.x + 1);
  __syncthreads();
  row[threadIdx.x] = row[threadIdx.x] / row[0];
  for (unsigned half = blockDim.x / 2; half; half /= 2)
    if (threadIdx.x < half) row[threadIdx.x] += row[threadIdx.x + half];
  out[threadIdx.x] = row[0];
}
"""

# An optimiser would keep row[lane] in a register, and would copy a pair in one step.
UNROLLED_LOCKSTEP = """
__global__ void kernel(int *out) {
  __shared__ int row[64];
  __shared__ int2 pairs[33];
  const int lane = threadIdx.x;
  row[lane] = 1, row[lane + 32] = 0, pairs[lane] = make_int2(lane, 0);
  __syncthreads();
  row[lane] += row[lane + 16];
  row[lane] += row[lane + 8];
  row[lane] += row[lane + 4];
  row[lane] += row[lane + 2];
  row[lane] += row[lane + 1];
  pairs[lane + 1] = pairs[lane];
  __syncthreads();
  out[lane] = 100 * row[0] + pairs[lane + 1].x;
}
"""

SUM_BY_HELPER = """
__device__ void add_half(QUALIFIER int *row, int half) {
  if (threadIdx.x < half) row[threadIdx.x] += row[threadIdx.x + half];
}

__global__ void kernel(int *out) {
  __shared__ QUALIFIER int row[32];
  row[threadIdx.x] = 1;
  for (int half = 16; half; half /= 2) add_half(row, half);
  out[threadIdx.x] = row[0];
}
"""

LOCK_IN_HELPER = """
__device__ void lock(QUALIFIER int *held) {
  while (atomicCAS((int *)held, 0, 1) || !*held) {}
}

__global__ void kernel(int *out) {
  __shared__ QUALIFIER int held, count;
  held = count = 0;
  __syncthreads();
  lock(&held);
  count = count + 1;
  atomicExch((int *)&held, 0);
  __syncthreads();
  out[threadIdx.x] = count;
}
"""

ATOMICS_AND_MEMMOVE = """
__global__ void kernel(int *out) {
  __shared__ int count, row[33];
  const int lane = threadIdx.x;
  atomicExch(&count, 0);
  atomicAdd(&count, 1);
  const int lanes = atomicAdd(&count, 0);
  row[lane] = lane;
  __builtin_memmove(row + lane + 1, row + lane, sizeof *row);
  out[lane] = 100 * lanes + row[lane + 1];
}
"""

MISALIGNED_MEMBER = """
__global__ void kernel(int *out) {
  struct { int count, values[8]; } list;
  list.count = 8;
  for (int i = 0; i < 8; i++) list.values[i] = i;
  if (threadIdx.x < 8)
    reinterpret_cast<int4 *>(out)[threadIdx.x] = *reinterpret_cast<int4 *>(list.values);
}
"""

WIDE_ACCESS = """
__device__ __noinline__ void copy(void *to, const void *from) {
  *static_cast<int4 *>(to) = *static_cast<const int4 *>(from);
}

__device__ __noinline__ int misalignment(const void *place) {
  const volatile size_t address = reinterpret_cast<size_t>(place);
  return address % 16;
}

__global__ void kernel(int *out) {
  const char odd[3] = {1, 2, 3};
  const short table[8] = {1, 0, 2, 0, 3, 0, 4, 0};
  char unused[5], own[17];
  copy(own, table);
  __syncthreads();
  misalignment(odd), misalignment(unused);
  out[threadIdx.x] = own[threadIdx.x % 4 * 4] + 10 * (misalignment(table) + misalignment(own));
}
"""


def results(folder, kernel, *options, **expected):
    write(folder, {"a.cu": kernel + MAIN})
    run(ACC_CC, COMPILED, *options, "a.cu", cwd=folder)
    return run(folder / "a.out", **expected)


@pytest.mark.parametrize("kernel, expected", [
    (LOAD_AFTER_STORE, [(31 - lane) ^ 1 for lane in range(32)]),
    (STORE_AFTER_STORE, [lane ^ 1 for lane in range(16)] + [-1] * 16)], ids=["load", "store"])
def test_lanes_stay_together_after_a_shuffle_and_the_checker_objects(tmp_path, kernel, expected):
    assert results(tmp_path, kernel).stdout.split() == [str(value) for value in expected]
    assert "race" in results(tmp_path, kernel, "--check", status=None).stderr


@pytest.mark.parametrize("options", [[], ["-G"]], ids=["optimised", "debug"])
def test_a_local_array_can_be_accessed_as_a_wider_vector(tmp_path, options):
    assert results(tmp_path, WIDE_ACCESS, *options).stdout.split() == ["1", "2", "3", "4"] * 8


def test_lockstep_for_all_shared_memory_can_be_asked_for(tmp_path):
    total = [str(sum(range(1, 33)))] * 32
    assert results(tmp_path, LOCKSTEP, "--lockstep").stdout.split() == total
    checked = results(tmp_path, LOCKSTEP, "--lockstep", "--check", status=66)
    assert checked.stdout.split() == total and "another lane of the warp" in checked.stderr
    run(ACC_CC, COMPILED, "a.cu", cwd=tmp_path, env={"ACC_CPU_LOCKSTEP": "1"})
    assert run(tmp_path / "a.out").stdout.split() == total
    refusal = run(ACC_CC, FIBERS, "--lockstep", "a.cu", cwd=tmp_path, status=2).stderr
    assert "--lockstep needs the kernel compiler" in refusal


@pytest.mark.parametrize("options", [[], ["-G"], ["--check"]], ids=["optimised", "debug", "check"])
@pytest.mark.parametrize("kernel", [UNROLLED_LOCKSTEP, ATOMICS_AND_MEMMOVE], ids=["plain", "calls"])
def test_lockstep_holds_for_each_kind_of_access(tmp_path, kernel, options):
    shown = results(tmp_path, kernel, "--lockstep", *options, status=None).stdout
    assert shown.split() == [str(3200 + lane) for lane in range(32)]


@pytest.mark.parametrize("options", [["-DQUALIFIER=volatile"], ["-DQUALIFIER=", "--lockstep"]],
                         ids=["volatile", "asked"])
@pytest.mark.parametrize("kernel", [SUM_BY_HELPER, LOCK_IN_HELPER], ids=["sum", "lock"])
def test_lockstep_holds_across_calls_in_a_debug_build(tmp_path, kernel, options):
    assert results(tmp_path, kernel, "-G", *options, timeout=60).stdout.split() == ["32"] * 32


def test_lockstep_in_another_source_does_not_depend_on_its_other_functions(tmp_path):
    write(tmp_path, {"b.cu": """
        __device__ void unrelated(volatile int *row) {
        #pragma unroll
          for (int i = 0; i < 20; i++) row[i] += row[i + 1];
        }
        __device__ void add_half(volatile int *row, int half) {
          if (threadIdx.x < half) row[threadIdx.x] += row[threadIdx.x + half];
        }"""})
    kernel = SUM_BY_HELPER[SUM_BY_HELPER.index("__global__"):]
    shown = results(tmp_path, "__device__ void add_half(volatile int *, int);\n" + kernel,
                    "-DQUALIFIER=volatile", "-rdc=true", "b.cu").stdout
    assert shown.split() == ["32"] * 32


def test_the_checker_survives_a_misaligned_access_to_a_local(tmp_path):
    assert results(tmp_path, MISALIGNED_MEMBER, "--check").stdout.split() == list("0123") * 8
