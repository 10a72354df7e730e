#include <acc/groups.h>
#include <acc/collectives/block_reduce.h>
#include <acc/blas.h>
#include <acc/cxx/atomic.h>
#include <acc/half.h>
#include <acc/runtime.h>
#include <acc/rand.h>

#include <cstdio>

extern "C" int device_count(void);

__constant__ int offset;

template <class T> __global__ void reverse(T *data) {
  ACC_EXTERN_SHARED float ACC_SHARED_ARRAY(tile);
  tile[threadIdx.x] = data[threadIdx.x];
  acc::groups::this_thread_block().sync();
  data[threadIdx.x] = __half2float(__float2half(tile[blockDim.x - 1 - threadIdx.x])) + offset;
}

__global__ void sum(const float *data, int *total) {
  using Reduce = acc::BlockReduce<int, 32>;
  __shared__ Reduce::TempStorage storage;
  int part = Reduce(storage).Sum(static_cast<int>(data[threadIdx.x]));
#if ACC_DEVICE_ARCH >= 700
  if (threadIdx.x == 0) acc::cxx::atomic_ref<int, acc::cxx::thread_scope_device>(*total) += part;
#endif
}

static void (*const kernels[])(float *) = {reverse<float>};
static int choose() { return 0; }

int main() {
  float *data, dot = 0;
  int *total, one = 1;
  accStream_t stream;
  accDeviceProp properties;
  accGetDeviceProperties(&properties, 0);
  accStreamCreate(&stream);
  accMallocManaged(&data, 32 * sizeof *data);
  accMallocManaged(&total, sizeof *total);
  accMemcpyToSymbol(offset, &one, sizeof one);

  accrandGenerator_t generator;
  accrandCreateGenerator(&generator, ACCRAND_RNG_PSEUDO_DEFAULT);
  accrandGenerateUniform(generator, data, 32);
  accDeviceSynchronize();
  accrandDestroyGenerator(generator);
  for (int i = 0; i < 32; ++i) data[i] = data[i] > 0 && data[i] <= 1 ? i : -1;
  *total = 0;

  accLaunch(reverse)(1, 32, 32 * sizeof(float), stream)(data);
  accLaunchIndirect(kernels[choose()])(1, 32, 32 * sizeof(float), stream)(data);
  accLaunch(sum)(2, 32, 0, stream)(data, total);
  accStreamSynchronize(stream);

  accblasHandle_t blas;
  accblasCreate(&blas);
  accblasSdot(blas, 2, data, 1, data, 1, &dot);
  accblasDestroy(blas);
  printf("%d %g %d %d %s\n", *total, dot, accDevicePropClockRate(properties) > 0, device_count() > 0,
         accGetErrorName(accGetLastError()));
  accStreamDestroy(stream);
  accFree(total);
  return accFree(data);
}
