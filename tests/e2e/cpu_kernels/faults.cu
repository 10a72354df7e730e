// Runs the faulty kernel that its argument names, then shows what state the device is left in.
#include <acc/groups.h>

#include <cassert>

__global__ void warp_deadlock(int *out) {
  if (blockIdx.x == 2 && threadIdx.x >= 40) __syncthreads();
  *out = __shfl_sync(0xffffffff, 1, 0);
}

__global__ void tile_deadlock(int *) {
  auto tile = acc::groups::tiled_partition<64>(acc::groups::this_thread_block());
  if (blockIdx.x == 2 && threadIdx.x == 63) __syncthreads();
  tile.sync();
}

__global__ void failed_assertion(int *out) {
  __syncthreads();
  assert(blockIdx.x != 1 || threadIdx.x != 5);
  __syncthreads();
  // The other blocks must not wait for ever for the one that failed.
  while (atomicAdd(out, 0) == 0) continue;
}

__global__ void trap(int *) {
  if (blockIdx.x == 2 && threadIdx.x == 7) __trap();
}

__device__ int descend(int depth, const volatile char *above) {
  volatile char frame[1000];
  frame[0] = 1;
  return depth ? descend(depth - 1, frame) + *above : 0;
}

// Needs about 2 MiB.
__global__ void deep(int *out) {
  __syncthreads();
  if (blockIdx.x == 0 && threadIdx.x == 9) *out = descend(2000, "\1");
}

__global__ void wild(int *out) {
  if (blockIdx.x == 1) *reinterpret_cast<int *>(static_cast<size_t>(*out) + 64) = 1;
}

__global__ void past_global(int *out) {
  __syncthreads();
  if (blockIdx.x == 0 && threadIdx.x == 3) out[1] = 1; // past_global's fault
}

__global__ void past_shared(int *out) {
  ACC_EXTERN_SHARED int ACC_SHARED_ARRAY(tile);
  tile[threadIdx.x + 1] = *out; // past_shared's fault
}

__global__ void past_local(int *out) {
  volatile int local[4] = {};
  volatile int *volatile at = local;
  __syncthreads();
  if (threadIdx.x == 33) *out = at[*out + 4]; // past_local's fault
}

__global__ void overflow(int *out) {
  __syncthreads();
  if (threadIdx.x == 33) out[0] += INT_MAX - 32 + static_cast<int>(threadIdx.x); // overflow's fault
}

// Divisors of each width, in registers and in memory. Only the idle threads' are 0.
__global__ void divide(int *out) {
  __shared__ unsigned divisors[64];
  const int by = threadIdx.x < 60 ? 3 : *out;
  divisors[threadIdx.x] = by;
  __syncthreads();
  const volatile long long sum =
      99 / by + (1LL << 40) % by + threadIdx.x / divisors[threadIdx.x] +
      static_cast<unsigned char>(threadIdx.x) / static_cast<unsigned char>(by) +
      static_cast<unsigned short>(threadIdx.x) / static_cast<unsigned short>(by);
  assert(threadIdx.x >= 60 || sum == 34 + threadIdx.x / 3 * 3);
}

__global__ void healthy(int *out) {
  volatile int mine[8];
  for (volatile int &value : mine) value = static_cast<int>(threadIdx.x);
  const int count = __syncthreads_count(mine[7] % 2);
  atomicAdd(out, count); // after the barrier
}

static int *fresh_counter() {
  int *counter = nullptr;
  if (accMallocManaged(&counter, sizeof *counter) == accSuccess) *counter = 0;
  return counter;
}

int main(int argc, char **argv) {
  assert(argc == 2); // On the host, this still aborts.
  int *out = fresh_counter();
#define RUN_IF_NAMED(kernel)                                                                       \
  if (strcmp(argv[1], #kernel) == 0) accLaunch(kernel)(3, 64, 64 * sizeof(int))(out)
  RUN_IF_NAMED(warp_deadlock);
  RUN_IF_NAMED(tile_deadlock);
  RUN_IF_NAMED(failed_assertion);
  RUN_IF_NAMED(trap);
  RUN_IF_NAMED(deep);
  RUN_IF_NAMED(wild);
  RUN_IF_NAMED(past_global);
  RUN_IF_NAMED(past_shared);
  RUN_IF_NAMED(past_local);
  RUN_IF_NAMED(overflow);
  RUN_IF_NAMED(divide);
  const accError_t first = accDeviceSynchronize();
  accGetLastError();
  accLaunch(healthy)(1, 1)(out);
  const accError_t second = accGetLastError();

  accDeviceReset();
  out = fresh_counter();
  accLaunch(healthy)(2, 64)(out);
  printf("%d %d %d\n", first, second, accDeviceSynchronize() == accSuccess ? *out : -1);
  accFree(out);
}
