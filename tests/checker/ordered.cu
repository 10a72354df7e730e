// Kernels whose threads share memory correctly.
#include <acc/cxx.h>
#include <acc/groups.h>
#include <acc/ptx.h>

#include <cassert>
#include <cstdio>

__global__ void early_return(int *out, unsigned count) {
  __shared__ int tile[64];
  if (threadIdx.x >= count) return;
  tile[threadIdx.x] = 1;
  __syncthreads();
  out[threadIdx.x] = tile[count - 1 - threadIdx.x];
}

__global__ void uniform_branch(int *out) {
  for (unsigned round = 0; round < 4; round++)
    if (round % 2 == blockIdx.x) __syncthreads();
  out[blockIdx.x * blockDim.x + threadIdx.x] = 1;
}

// Lane 0 reaches lane 2 only through lane 1.
__global__ void relay(int *out) {
  if (threadIdx.x == 0) out[0] = 1;
  if (threadIdx.x <= 1) __syncwarp(3);
  if (threadIdx.x >= 1) __syncwarp(6);
  if (threadIdx.x == 2) out[0] += 1;
}

__global__ void last_block_sums(int *out) {
  __shared__ bool is_last;
  out[2 + blockIdx.x * blockDim.x + threadIdx.x] = 1;
  __threadfence();
  __syncthreads();
  if (threadIdx.x == 0) is_last = atomicAdd(out, 1) == static_cast<int>(gridDim.x) - 1;
  __syncthreads();
  for (unsigned block = 0; is_last && block < gridDim.x; block++)
    atomicAdd(&out[1], out[2 + block * blockDim.x + (threadIdx.x ^ 1)]);
}

__global__ void locked(int *out) {
  while (atomicCAS(out, 0, 1) != 0) continue;
  __threadfence();
  out[1] += 1;
  __threadfence();
  *static_cast<volatile int *>(out) = 0;
}

// Each block waits for the next, which has not started, and then reads what the last one wrote.
__global__ void chain(int *out) {
  volatile int *flags = out + 1;
  if (blockIdx.x == gridDim.x - 1) {
    out[0] = 7;
  } else {
    while (!flags[blockIdx.x + 1]) continue;
    assert(out[0] == 7);
  }
  __threadfence();
  flags[blockIdx.x] = 1;
}

// A flag of the block's, and then one of the device's.
__global__ void widening(int *out) {
  acc::cxx::atomic_ref<int, acc::cxx::thread_scope_block> near(out[0]);
  acc::cxx::atomic_ref<int, acc::cxx::thread_scope_device> far(out[1]);
  if (blockIdx.x == 0 && threadIdx.x == 0) {
    out[2] = 1;
    near.store(1, acc::cxx::memory_order_release);
  } else if (blockIdx.x == 0 && threadIdx.x == 32) {
    near.wait(0, acc::cxx::memory_order_acquire);
    far.store(1, acc::cxx::memory_order_release);
  } else if (blockIdx.x == 1 && threadIdx.x == 0) {
    far.wait(0, acc::cxx::memory_order_acquire);
    out[2] += 1;
  }
}

__global__ void whole_grid(int *out) {
  for (unsigned round = 0; round < 3; round++) {
    out[(blockIdx.x + round) % 2 * 32 + threadIdx.x] += 1;
    acc::groups::this_grid().sync();
  }
}

__global__ void every_other_round(int *out, unsigned rounds) {
  for (unsigned round = 0; round < rounds + threadIdx.x / 32; round++) {
    if (round % 2) __syncthreads();
    out[threadIdx.x] += 1;
  }
}

__global__ void specialised_warps(int *out) {
  if (threadIdx.x < 32) {
    out[threadIdx.x] = 1;
    ACC_PTX(asm volatile("barrier.sync 0;" :: : "memory"));
  } else {
    ACC_PTX(asm volatile("barrier.sync 0;" :: : "memory"));
    out[threadIdx.x] = out[threadIdx.x - 32];
  }
}

__global__ void last_block_resets(unsigned *tickets) {
  __threadfence();
  if (atomicInc(tickets, gridDim.x) == gridDim.x - 1) *tickets = 0;
}

__global__ void count_with_host(int *count) { atomicAdd_system(count, 1); }

static int *zeros() {
  int *start;
  accMallocManaged(&start, 1 << 16);
  accMemset(start, 0, 1 << 16);
  return start;
}

int main() {
  int *sums = zeros(), *count = zeros(), *rounds = zeros();
  accLaunch(early_return)(1, 64)(zeros(), 40);
  accLaunch(uniform_branch)(2, 64)(zeros());
  accLaunch(relay)(1, 3)(zeros());
  accLaunch(last_block_sums)(100, 64)(sums);
  accLaunch(locked)(20, 64)(count);
  accLaunch(chain)(4, 1)(zeros());
  accLaunch(widening)(2, 64)(zeros());
  accLaunch(every_other_round)(1, 64)(zeros(), 3);
  accLaunch(specialised_warps)(1, 64)(zeros());
  accLaunch(last_block_resets)(4, 1)(reinterpret_cast<unsigned *>(zeros()));
  int *together = zeros();
  accDeviceSynchronize();
  accLaunch(count_with_host)(1, 1)(together);
  __atomic_fetch_add(together, 1, __ATOMIC_RELAXED);
  void *arguments[] = {static_cast<void *>(&rounds)};
  accLaunchCooperativeKernel(reinterpret_cast<void *>(whole_grid), 2, 32, arguments);
  if (accDeviceSynchronize() != accSuccess) return 1;
  if (sums[1] != 6400 || count[1] != 1280 || rounds[0] != 3) return 1;
  puts("done");
}
