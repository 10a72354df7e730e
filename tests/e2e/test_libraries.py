"""Programs that use cuRAND, CUB, libcu++, Thrust and 16-bit types are rewritten, built and run."""
import os
import re

import pytest

from harness import ACC_CC, findings, needs_nvcc, needs_thrust, rewrite, run, unsanitized, write

pytestmark = unsanitized

KERNELS = """\
#include <cstdio>
#include <cub/block/block_reduce.cuh>
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <curand_kernel.h>
#include <math_constants.h>

using namespace cub;

__global__ void draw(unsigned *first, float *sum) {
  curandStatePhilox4_32_10_t state;
  curand_init(0, threadIdx.x, 0, &state);
  const unsigned bits = curand(&state);
  const __nv_bfloat16 third = __float2bfloat16(fminf(CUDART_THIRD_F, CUDART_INF_F));
  __shared__ cub::BlockReduce<float, 64>::TempStorage storage;
  const float length = cuCabsf(make_cuComplex(0, third));
  const float total = BlockReduce<float, 64, BLOCK_REDUCE_RAKING>().Sum(length) +
                      cub::BlockReduce<float, 64>(storage).Sum(1);
  if (threadIdx.x == 0) *first = bits, *sum = total;
}

int main() {
  unsigned *bits;
  float *sum;
  cudaMallocManaged(&bits, 2 * sizeof *bits);
  cudaMallocManaged(&sum, sizeof *sum);
  draw<<<1, 64>>>(bits, sum);
  curandGenerator_t generator;
  curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10);
  curandGenerate(generator, bits + 1, 1);
  cudaDeviceSynchronize();
  printf("%x %x %g", bits[0], bits[1], *sum);
}
"""

LIBCUDACXX = """\
#include <cstdio>
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/std/limits>

namespace cs = cuda::std;
using cuda::thread_scope_device;

__global__ void least(int *x) {
  __shared__ cuda::barrier<cuda::thread_scope::thread_scope_block> barrier;
  __shared__ int copy[40];
  if (threadIdx.x == 0) init(&barrier, blockDim.x);
  __syncthreads();
  cuda::memcpy_async(copy + threadIdx.x, x + threadIdx.x, cuda::aligned_size_t<4>(4), barrier);
  barrier.wait(cuda::std::move(barrier.arrive()));
  cuda::atomic_ref<int, thread_scope_device>(x[40]).fetch_min(copy[39 - threadIdx.x] + threadIdx.x);
}

int main() {
  int *x;
  cudaMallocManaged(&x, 41 * sizeof *x);
  for (int i = 0; i < 40; i++) x[i] = 100 - i;
  x[40] = cs::numeric_limits<int>::max();
  least<<<1, 40>>>(x);
  cudaDeviceSynchronize();
  printf("%d", x[40]);
}
"""

THRUST = """\
#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#include <thrust/sort.h>

__global__ void square(int *x) { x[threadIdx.x] *= x[threadIdx.x]; }

int main() {
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  thrust::device_vector<int> values(5);
  thrust::sequence(values.begin(), values.end(), -3);
  int *raw = thrust::raw_pointer_cast(values.data());
  square<<<1, 5, 0, stream>>>(raw);
  thrust::sort(thrust::cuda::par_nosync.on(stream), values.begin(), values.end());
  const int sum = thrust::reduce(thrust::cuda::par.on(stream), raw, raw + 5);
  int last = 0;
  cudaMemcpy(&last, raw + 4, sizeof last, cudaMemcpyDeviceToHost);
  // On CUDA, Thrust's headers declare all of these.
  std::cout << last << ' ' << sum << ' ' << thrust::reduce(thrust::device, raw, raw + 5, FLT_RADIX);
}
"""

UNMATCHED = """\
#include <cub/block/block_radix_rank.cuh>
#include <curand_kernel.h>
#include <thrust/system/cuda/memory.h>

__global__ void count(curandStateMtgp32 *twisted, curandState *state, unsigned *out) {
  cub::BlockRadixRank<32, 4, false> rank;
  *out = curand_poisson(state, 2);
}
curandRngType_t twister = CURAND_RNG_PSEUDO_MTGP32;
thrust::cuda::pointer<int> pointer;
cuda::std::tuple<int> tuple;
"""


def rewritten_output(folder, source, *flags):
    rewrite(write(folder, {"main.cu": source}), "--fix", "main.cu")
    assert findings(folder, "main.cu") == []
    run(ACC_CC, "main.cu", *flags, "-o", "main", cwd=folder)
    return run(folder / "main").stdout


def test_random_numbers_collectives_and_small_types_run_on_the_cpu(tmp_path):
    assert rewritten_output(tmp_path, KERNELS, "-lcurand") == "6627e8d5 6627e8d5 85.375"


def test_barriers_copies_and_atomics_run_on_the_cpu(tmp_path):
    assert rewritten_output(tmp_path, LIBCUDACXX) == "61"


@needs_nvcc
def test_they_keep_their_ptx(tmp_path):
    def ptx():
        run(ACC_CC, "--backend=cuda", "-arch=compute_80", "-ptx", "main.cu", cwd=tmp_path)
        return re.sub(r"_INTERNAL_\w+", "", (tmp_path / "main.ptx").read_text())

    write(tmp_path, {"main.cu": LIBCUDACXX.split("int main")[0] + KERNELS})
    before = ptx()
    rewrite(tmp_path, "--fix", "main.cu")
    assert ptx() == before


@needs_thrust
def test_thrust_runs_on_its_host_back_end(tmp_path):
    assert rewritten_output(tmp_path, THRUST) == "9 15 17"
    assert "accThrustPar.on(stream)" in (tmp_path / "main.cu").read_text()


@needs_thrust
def test_a_thrust_functor_is_the_one_thread_of_a_grid(tmp_path):
    source = """#include <thrust/for_each.h>
    #include <thrust/iterator/counting_iterator.h>
    #include <thrust/sort.h>
    __global__ void idle() {}
    struct Show {
      __device__ void operator()(int) { printf("%d %d,", blockIdx.x + threadIdx.x, blockDim.x); }
    };
    int main() try {
      thrust::counting_iterator<int> first(0);
      thrust::for_each(first, first + 1, Show());
      idle<<<3, 5>>>();
      thrust::for_each(first, first + 1, Show());
    } catch (thrust::system_error &) {
    }"""
    assert rewritten_output(tmp_path, source) == "0 1,0 1,"


@needs_thrust
def test_thrust_spoils_a_capture_that_would_lack_it(tmp_path):
    source = """#include <thrust/fill.h>
    int main() {
      cudaStream_t stream;
      cudaGraph_t graph;
      int value;
      cudaStreamCreate(&stream);
      cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed);
      thrust::fill(thrust::cuda::par_nosync.on(stream), &value, &value + 1, 1);
      printf("%s", cudaGetErrorName(cudaStreamEndCapture(stream, &graph)));
    }"""
    assert rewritten_output(tmp_path, source) == "cudaErrorStreamCaptureInvalidated"


@needs_thrust
def test_a_build_that_selects_thrusts_cuda_back_end_and_asks_for_its_stream(tmp_path):
    source = """#include <thrust/system/cuda/detail/util.h>
        #include <thrust/system/cuda/execution_policy.h>
        int main() {
          cudaStream_t stream;
          cudaStreamCreate(&stream);
          auto policy = thrust::cuda::par.on(stream);
          printf("%d", thrust::cuda_cub::stream(policy) == stream);
        }"""
    assert rewritten_output(tmp_path, source,
                            "-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CUDA") == "1"


@needs_thrust
@pytest.mark.parametrize("engine", ["auto", "fibers"])
def test_the_device_policy_takes_a_stream_and_algorithms_bring_their_iterators(tmp_path, engine):
    source = """#include <thrust/execution_policy.h>
        #include <thrust/reduce.h>
        int main() {
          cudaStream_t stream;
          cudaStreamCreate(&stream);
          const auto first = thrust::make_counting_iterator(1);
          printf("%d", thrust::reduce(thrust::device.on(stream), first, first + 4));
        }"""
    assert rewritten_output(tmp_path, source, f"--engine={engine}") == "10"


@needs_thrust
def test_thrust_sorts_negative_keys_first(tmp_path):
    source = """#include <thrust/sort.h>
        int main() {
          int keys[] = {0, -1, 3, -4, -1}, places[] = {0, 1, 2, 3, 4};
          thrust::stable_sort_by_key(thrust::device, keys, keys + 5, places);
          for (int place : places) printf("%d ", place);
          thrust::sort(keys, keys + 5, thrust::greater<int>());
          for (int key : keys) printf("%d ", key);
        }"""
    assert rewritten_output(tmp_path, source) == "3 1 4 0 2 3 0 -1 -1 -4 "


@needs_thrust
def test_thrust_reverses_zipped_arrays(tmp_path):
    source = """#include <thrust/iterator/zip_iterator.h>
        #include <thrust/reverse.h>
        int main() {
          int a[] = {1, 2, 3, 4}, b[] = {5, 6, 7, 8};
          const auto both = thrust::make_zip_iterator(thrust::make_tuple(a + 0, b + 0));
          thrust::reverse(both, both + 4);
          for (int i = 0; i < 4; ++i) printf("%d%d ", a[i], b[i]);
        }"""
    assert rewritten_output(tmp_path, source) == "48 37 26 15 "


@needs_nvcc
def test_the_toolkits_thrust_comes_before_the_systems(tmp_path):
    write(tmp_path, {"a.cpp": "#include <thrust/version.h>\n"})
    assert "/cccl/thrust/version.h" in run(ACC_CC, "-E", "a.cpp", cwd=tmp_path).stdout
    if os.path.exists("/usr/include/thrust"):
        assert "/cccl/" not in run(ACC_CC, "-std=c++14", "-E", "a.cpp", cwd=tmp_path).stdout


def test_rows_are_sorted_with_offsets_from_an_iterator(tmp_path):
    source = """#include <cub/cub.cuh>
        #include <cuda/iterator>
        using namespace cub;
        int main() {
          float keys[] = {3, 1, 2, 9, 8, 7};
          auto rows = cuda::make_strided_iterator(cuda::make_counting_iterator(0), 3);
          size_t bytes = 1;
          char storage;
          DeviceSegmentedSort::SortKeys(&storage, bytes, keys, keys, 6, 2, rows, rows + 1);
          for (float key : keys) printf("%g", key);
        }"""
    assert rewritten_output(tmp_path, source) == "123789"


@needs_nvcc
def test_what_has_no_match_is_left_to_the_user(tmp_path):
    write(tmp_path, {"main.cu": UNMATCHED})
    manual = {found["line"] for found in findings(tmp_path, "main.cu") if found["fix"] == "manual"}
    assert manual == {1, 3, 5, 6, 7, 9, 10, 11}
