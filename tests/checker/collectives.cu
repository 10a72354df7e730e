// The collectives need what CUB's do, and host threads may call them side by side.
#include <acc/collectives.h>

#include <cstdio>
#include <thread>

__global__ void sum_twice(int *out, bool waits) {
  using Reduce = acc::BlockReduce<int, 64>;
  __shared__ Reduce::TempStorage storage;
  const int first = Reduce(storage).Sum(1); // race storage
  if (waits) __syncthreads();
  const int second = Reduce(storage).Sum(2); // race storage
  if (threadIdx.x == 0) *out = first + second;
}

__global__ void copy(const int *from, int *to) { to[threadIdx.x] = from[threadIdx.x]; }

static void scan_in_own_stream() {
  constexpr int count = 1 << 18;
  accStream_t stream;
  accStreamCreateWithFlags(&stream, accStreamNonBlocking);
  for (int round = 0; round < 50; round++) {
    int *in, *out;
    size_t bytes = 256;
    accMalloc(&in, count * sizeof(int));
    accMalloc(&out, count * sizeof(int));
    accMemsetAsync(in, 0, count * sizeof(int), stream);
    accMemsetAsync(out, 0, sizeof(int), stream);
    acc::DeviceScan::InclusiveSum(&bytes, bytes, in, out, count, stream);
    accLaunch(copy)(1, 32, 0, stream)(out, in);
    accStreamSynchronize(stream);
    accFree(in);
    accFree(out);
  }
}

int main() {
  int *out;
  accMalloc(&out, sizeof *out);
  accLaunch(sum_twice)(1, 64)(out, true);
  accLaunch(sum_twice)(1, 64)(out, false);
  std::thread other(scan_in_own_stream);
  scan_in_own_stream();
  other.join();
  puts("done");
}
