// Races among a kernel's threads. Those between two places run in both orders.
#include <acc/cxx.h>
#include <acc/groups.h>

#include <cstdio>

__global__ void lanes(int *out, unsigned writer) {
  __shared__ int value;
  value = 0; // same-value
  __syncthreads();
  if (threadIdx.x == writer) value = 1;        // race lanes
  if (threadIdx.x == 1 - writer) *out = value; // race lanes
}

__global__ void warps(int *out, unsigned writer) {
  if (threadIdx.x == writer) out[0] = 1; // race warps
  __syncwarp();
  if (threadIdx.x == 32 - writer) out[1] = out[0]; // race warps
}

__global__ void blocks(int *out, unsigned writer) {
  if (blockIdx.x == writer) out[0] = 1; // race blocks
  __syncthreads();
  if (blockIdx.x != writer) out[1] = out[0]; // race blocks
}

// The writer has read too, and so has its whole warp, after the reader that matters.
__global__ void many_readers(int *out) {
  out[1 + threadIdx.x] = out[0]; // race readers
  __syncwarp();
  if (threadIdx.x == 63) out[0] = 5; // race readers
}

__global__ void half_warps(int *out) {
  const unsigned lane = threadIdx.x;
  out[lane] = 1; // race halves
  __syncwarp(lane < 16 ? 0xffff : 0xffff0000);
  out[32 + lane] = out[lane ^ 1];
  out[32 + lane] = out[lane ^ 16]; // race halves
}

__global__ void bytes(char *out) {
  out[threadIdx.x] = 1;                                                               // race bytes
  if (threadIdx.x == 0) out[64] = static_cast<char>(*reinterpret_cast<short *>(out)); // race bytes
}

__global__ void lockstep(int *out) {
  __shared__ volatile int sums[64];
  sums[threadIdx.x] = sums[threadIdx.x + 32] = 1;
  __syncwarp();
  const int next = sums[threadIdx.x + 1]; // race lockstep
  sums[threadIdx.x] = next + 1;           // race lockstep
  out[threadIdx.x] = next;
}

__global__ void reset_and_count(int *out) {
  if (threadIdx.x == 0) *out = 0; // race reset
  atomicAdd(out, 1);              // race reset
}

__global__ void guarded(int *out) {
  const int seen = threadIdx.x == 0 ? *out : 0; // race guard
  atomicMax(out, seen - 1);                     // race guard
}

__global__ void narrow_atomic(int *out) {
  atomicAdd_block(out, 1); // race
}

__global__ void narrow_reference(int *out) {
  acc::cxx::atomic_ref<int, acc::cxx::thread_scope_block>(*out).fetch_add(1); // race
}

__device__ void await(int *flag) {
  while (atomicAdd(flag, 0) == 0) continue;
}

__global__ void no_fence(int *out, unsigned writer) {
  if (blockIdx.x == writer) {
    out[1] = 1; // race unfenced
    atomicExch(out, 1);
  } else {
    await(out);
    out[2] = out[1]; // race unfenced
  }
}

__global__ void narrow_fence(int *out) {
  if (blockIdx.x == 0) {
    out[1] = 1; // race narrow
    __threadfence_block();
    atomicExch(out, 1);
  } else {
    await(out);
    out[2] = out[1]; // race narrow
  }
}

__global__ void write_after_fence(int *out) {
  if (blockIdx.x == 0) {
    __threadfence();
    out[1] = 1; // race late
    atomicExch(out, 1);
  } else {
    await(out);
    out[2] = out[1]; // race late
  }
}

__global__ void relaxed_flag(int *out) {
  acc::cxx::atomic_ref<int, acc::cxx::thread_scope_device> flag(*out);
  if (blockIdx.x == 0) {
    out[1] = 1; // race relaxed
    flag.store(1, acc::cxx::memory_order_relaxed);
  } else {
    while (!flag.load()) continue;
    out[2] = out[1]; // race relaxed
  }
}

__global__ void two_locks(int *out) {
  while (atomicCAS(&out[blockIdx.x], 0, 1) != 0) continue;
  __threadfence();
  out[2] = 1 + static_cast<int>(blockIdx.x); // race
  __threadfence();
  atomicExch(&out[blockIdx.x], 0);
}

__global__ void other_tile(int *out) {
  auto tile = acc::groups::tiled_partition<64>(acc::groups::this_thread_block());
  out[threadIdx.x] = 1; // race tile
  tile.sync();
  out[128 + threadIdx.x] = out[threadIdx.x ^ 32];
  out[128 + threadIdx.x] = out[threadIdx.x ^ 64]; // race tile
}

__global__ void two_barriers(int *out) {
  if (threadIdx.x < 32) {
    out[threadIdx.x] = 1;
    __syncthreads(); // divergent-barrier arms
  } else {
    __syncthreads(); // divergent-barrier arms
  }
}

__global__ void skipped_barrier(int *out) {
  if (threadIdx.x < 32) __syncthreads(); // divergent-barrier
  out[threadIdx.x] = 1;
}

__global__ void skipped_in_loop(int *out) {
  for (int round = 0; round < 4; round++) {
    if (threadIdx.x < 16) __syncthreads(); // divergent-barrier
    out[threadIdx.x] += 1;
  }
}

static int *zeros() {
  int *start;
  accMalloc(&start, 1024);
  accMemset(start, 0, 1024);
  return start;
}

int main(int count, char **) {
  const unsigned first = count > 1;
  accLaunch(lanes)(1, 2)(zeros(), first);
  accLaunch(warps)(1, 64)(zeros(), 32 * first);
  accLaunch(blocks)(2, 1)(zeros(), first);
  accLaunch(many_readers)(1, 64)(zeros());
  accLaunch(half_warps)(1, 32)(zeros());
  accLaunch(bytes)(1, 64)(reinterpret_cast<char *>(zeros()));
  accLaunch(lockstep)(1, 32)(zeros());
  accLaunch(reset_and_count)(1, 2)(zeros());
  accLaunch(guarded)(1, 2)(zeros());
  accLaunch(narrow_atomic)(2, 1)(zeros());
  accLaunch(narrow_reference)(2, 1)(zeros());
  accLaunch(no_fence)(2, 1)(zeros(), first);
  accLaunch(narrow_fence)(2, 1)(zeros());
  accLaunch(write_after_fence)(2, 1)(zeros());
  accLaunch(relaxed_flag)(2, 1)(zeros());
  accLaunch(two_locks)(2, 1)(zeros());
  accLaunch(other_tile)(1, 128)(zeros());
  accLaunch(two_barriers)(1, 64)(zeros());
  accLaunch(skipped_barrier)(1, 64)(zeros());
  accLaunch(skipped_in_loop)(1, 64)(zeros());
  puts("done");
}
