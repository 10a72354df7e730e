// How threads work together: barriers, warp calls, atomics, and waiting for each other in a loop.
// Environment: ACC_CPU_THREADS=3
#include "threads.h"

constexpr unsigned kAll = 0xffffffffU;

// Threads leave before the first barrier and between later ones, whole warps among them.
__global__ void barriers_after_returns(unsigned first) {
  __shared__ unsigned seen[1024];
  const unsigned rank = rank_in_block(), threads = blockDim.x * blockDim.y * blockDim.z;
  if (rank < first) return;
  for (unsigned end = threads; end > first; end = first + (end - first) / 2) {
    if (rank >= end) return;
    seen[rank] = end + rank;
    __syncthreads();
    const unsigned other = end - 1 - (rank - first);
    EXPECT(seen[other] == end + other && rank == rank_in_block());
    __syncthreads();
  }
}

__global__ void barriers_that_vote() {
  const int rank = static_cast<int>(threadIdx.x), threads = static_cast<int>(blockDim.x);
  EXPECT(__syncthreads_count(rank % 2 * 8) == threads / 2);
  EXPECT(__syncthreads_and(rank + 1) && !__syncthreads_and(rank));
  EXPECT(__syncthreads_or(rank == threads - 1) && !__syncthreads_or(0));
  // Only some blocks ever wait.
  if (blockIdx.x % 2) EXPECT(__syncthreads_count(1) == threads);
}

// Values in every kind of register live across a barrier.
__global__ void registers_survive(double seed) {
  double real[12];
  unsigned long long whole[12];
#pragma unroll
  for (int i = 0; i < 12; ++i) {
    real[i] = seed * threadIdx.x + i;
    whole[i] = static_cast<unsigned long long>(seed) * threadIdx.x << i;
  }
  for (int round = 0; round < static_cast<int>(seed); ++round) {
    __syncthreads();
#pragma unroll 12
    for (int i = 0; i < 12; ++i) real[i] += static_cast<double>(whole[i]++);
  }
  for (int i = 0; i < 12; ++i)
    EXPECT(real[i] == 2.0 * threadIdx.x + i + 4.0 * (threadIdx.x << i) + 1);
}

// Another thread's stores show after a barrier. Through a __restrict__ pointer they do so only on
// the CPU: nvcc keeps the value that the thread read before.
#ifdef ACC_BACKEND_CPU
#define RESTRICT_ON_CPU __restrict__
#else
#define RESTRICT_ON_CPU
#endif
__global__ void restricted(unsigned *RESTRICT_ON_CPU slot) {
  unsigned total = 0;
  for (unsigned round = 1; round <= 4; ++round) {
    if (threadIdx.x == 0) *slot = round;
    __syncthreads();
    total += *slot;
    __syncthreads();
  }
  EXPECT(total == 10);
}

__global__ void warp_calls() {
  const unsigned lane = rank_in_block() % warpSize;
  const int centred = static_cast<int>(lane) - 10;
  EXPECT(__shfl_sync(kAll, lane * 0.5, -1) == 15.5);
  EXPECT(__shfl_up_sync(kAll, centred, 2, 16) == (lane % 16 < 2 ? centred : centred - 2));
  EXPECT(__shfl_down_sync(kAll, 1.5F * lane, 30) == 1.5F * (lane < 2 ? lane + 30 : lane));
  EXPECT(__shfl_xor_sync(kAll, -1LL - lane, 21) == -1LL - (lane ^ 21));
  EXPECT(__ballot_sync(kAll, lane % 4 == 1) == 0x22222222U);
  EXPECT(__uni_sync(kAll, 0) && __uni_sync(kAll, 3) && !__uni_sync(kAll, centred));
  EXPECT(__match_any_sync(kAll, 1ULL << (32 + lane / 16)) == (lane < 16 ? 0xffffU : 0xffff0000U));
  int same = 1;
  EXPECT(__match_all_sync(kAll, lane, &same) == 0 && !same);
  EXPECT(__reduce_add_sync(kAll, centred) == 176 && __reduce_min_sync(kAll, centred) == -10);
  EXPECT(__reduce_max_sync(kAll, static_cast<unsigned>(centred)) == kAll);
  EXPECT(__reduce_or_sync(kAll, lane) == 31 && __reduce_and_sync(kAll, lane | 8) == 8);
  EXPECT(__reduce_xor_sync(kAll, 1U << lane) == kAll);

  // Half of the warp is already at the next call while the other half meets by itself.
  if (lane >= 16) EXPECT(__reduce_add_sync(0xffff0000U, 1) == 16);
  EXPECT(__reduce_add_sync(kAll, 2) == 64);

  // Lanes meet by mask, not by their place in the code.
  __shared__ unsigned notes[96];
  if (lane % 2) {
    notes[rank_in_block()] = 1;
    __syncwarp();
    EXPECT(notes[rank_in_block() ^ 1] == 2);
  } else {
    notes[rank_in_block()] = 2;
    __syncwarp();
  }
  if (lane >= 20) return;
  EXPECT(__ballot_sync(kAll, 1) == 0xfffffU);
}

__global__ void active_lanes() {
  const unsigned lane = threadIdx.x % warpSize, present = threadIdx.x < 32 ? kAll : 0xffU;
  unsigned inside = 0;
  if (lane % 2) inside = __activemask();
  if (lane % 2 == 0 && lane < 4) inside = __activemask();
  const unsigned after = __activemask();
  EXPECT(inside == (lane % 2 ? present & 0xaaaaaaaaU : lane < 4 ? 5 : 0));
#ifdef ACC_BACKEND_CPU // A GPU may not have reconverged, and no longer has the calls with no mask.
  EXPECT(after == present);
  if (lane < 6) EXPECT(__ballot(1) == 0x3f && __shfl_down(lane, 1, 2) == (lane | 1) && __all(1));
#else
  EXPECT(after >> lane & 1);
#endif
}

template <class T> __device__ void check_integer_atomics() {
  __shared__ T x;
  x = 12;
  EXPECT(atomicAnd(&x, T{10}) == 12 && atomicOr_block(&x, T{3}) == 8);
  EXPECT(atomicXor_system(&x, T{1}) == 11 && atomicMin(&x, T{4}) == 10);
  EXPECT(atomicMax(&x, T{3}) == 4 && atomicMax(&x, static_cast<T>(-1)) == 4);
  EXPECT(x == (static_cast<T>(-1) > 0 ? static_cast<T>(-1) : 4));
}

__device__ struct {
  unsigned word;
  float real;
  unsigned short halves[2];
} cell = {5, 1.5F, {7, 9}};

__global__ void atomics() {
  check_integer_atomics<int>();
  check_integer_atomics<unsigned>();
  check_integer_atomics<long long>();
  check_integer_atomics<unsigned long long>();
  unsigned *word = &cell.word;
  EXPECT(atomicInc(word, 5) == 5 && atomicDec(word, 8) == 0 && atomicDec(word, 3) == 8);
  EXPECT(atomicSub(word, 1U) == 3 && atomicCAS(word, 9U, 1U) == 2 && atomicCAS(word, 2U, 6U) == 2);
  EXPECT(atomicExch(word, 0U) == 6 && __ldcg(word) == 0);
  EXPECT(atomicExch(&cell.real, 2.5F) == 1.5F && atomicAdd_system(&cell.real, 1) == 2.5F);
  EXPECT(atomicCAS(&cell.halves[1], cell.halves[1], cell.halves[0]) == 9 && cell.halves[1] == 7);
  __stcs(&cell.real, 8.0F);
  EXPECT(__ldcv(&cell.real) == 8);
}

__global__ void ordered_atomics() {
  __shared__ int x;
  int expected = 1;
  __nv_atomic_store_n(&x, 12, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_BLOCK);
  EXPECT(__nv_atomic_fetch_sub(&x, 2, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_BLOCK) == 12);
  __nv_atomic_max(&x, -3, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_BLOCK);
  EXPECT(!__nv_atomic_compare_exchange_n(&x, &expected, 5, false, __NV_ATOMIC_SEQ_CST,
                                         __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_BLOCK));
  EXPECT(expected == 10 &&
         __nv_atomic_exchange_n(&x, 6, __NV_ATOMIC_ACQ_REL, __NV_THREAD_SCOPE_BLOCK) == 10);
  EXPECT(__nv_atomic_load_n(&x, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_BLOCK) == 6);
}

// Each thread waits for the one after it, which on the CPU has not even started.
template <class Read> __device__ void wait_in_turn(Read read) {
  __shared__ int turn;
  if (threadIdx.x == 0) turn = static_cast<int>(blockDim.x) - 1;
  __syncthreads();
  while (read(&turn) != static_cast<int>(threadIdx.x)) continue;
  EXPECT(atomicSub(&turn, 1) == static_cast<int>(threadIdx.x));
}

__global__ void spin_within_block() {
  wait_in_turn([](int *turn) { return atomicAdd(turn, 0); });
  wait_in_turn([](int *turn) { return atomicCAS(turn, -5, 0); });
  wait_in_turn([](volatile int *turn) { return __threadfence(), *turn; });
  wait_in_turn([](volatile int *turn) { return __nanosleep(10), *turn; });
}

// Nothing in this loop lets another thread run, and no barrier comes before it.
__global__ void spin_on_volatile(volatile unsigned *counts) {
  while (counts[blockIdx.x] != blockDim.x - 1 - threadIdx.x) continue;
  EXPECT(counts[blockIdx.x] + threadIdx.x == blockDim.x - 1);
  counts[blockIdx.x] = blockDim.x - threadIdx.x;
}

// A whole warp loops on a vote until the last warp, which has not started, lets it go.
__global__ void spin_as_a_warp() {
  __shared__ volatile unsigned turn;
  const unsigned warp = threadIdx.x / 32;
  if (threadIdx.x == 0) turn = blockDim.x / 32 - 1;
  __syncthreads();
  while (!__all_sync(~0U, turn == warp)) continue;
  EXPECT(__shfl_xor_sync(~0U, threadIdx.x, 1) == (threadIdx.x ^ 1));
  if (threadIdx.x % 32 == 0) turn = warp - 1;
  __syncthreads();
  EXPECT(turn == ~0U);
}

// Some lanes loop on a vote for what the others do once they have converged.
__global__ void spin_beside_active_lanes() {
  __shared__ volatile unsigned lanes;
  if (threadIdx.x == 0) lanes = 0;
  __syncthreads();
  if (threadIdx.x >= 16) lanes = __activemask();
  while (threadIdx.x < 16 && !__all_sync(0xffff, lanes != 0)) continue;
  EXPECT(lanes >> 16 != 0);
}

// Across blocks, where no one thread polls twice in a row, or none is seen to poll at all.
enum Voters { WARP, BLOCK, WARP_ON_VOLATILE, BLOCK_ON_VOLATILE, VOTERS };
__device__ unsigned started[VOTERS];

__global__ void vote_on_waiting(Voters voters) {
  unsigned *const count = &started[voters];
  if (threadIdx.x == 0) atomicAdd(count, 1U);
  for (int waits = 1; waits;) {
    const bool polls = voters == WARP || voters == BLOCK;
    waits = (polls ? atomicAdd(count, 0U) : *static_cast<volatile unsigned *>(count)) < gridDim.x;
    const bool by_warp = voters == WARP || voters == WARP_ON_VOLATILE;
    waits = by_warp ? __any_sync(~0U, waits) : __syncthreads_or(waits);
  }
  EXPECT(__ldcv(count) == gridDim.x);
}

__device__ unsigned arrived, lock, guarded;

// A barrier across more blocks than the CPU has workers, after a lock that every thread takes.
__global__ void spin_across_blocks() {
  while (atomicExch(&lock, 1U)) continue;
  __threadfence();
  *static_cast<volatile unsigned *>(&guarded) = __ldcv(&guarded) + 1;
  __threadfence();
  atomicExch(&lock, 0U);
  __syncthreads();
  if (threadIdx.x == 0) {
    atomicAdd(&arrived, 1U);
    while (atomicOr(&arrived, 0U) < gridDim.x) continue;
  }
  __syncthreads();
  EXPECT(__ldcv(&guarded) == gridDim.x * blockDim.x);
}

__global__ void clocks() {
  const clock_t brief = clock();
  const long long start = clock64();
  while (clock64() - start < 100000) continue;
  EXPECT(static_cast<unsigned>(clock() - brief) >= 50000);
}

int main() {
  require_device();
  for (const dim3 block : {dim3(1), dim3(33), dim3(7, 5, 3), dim3(1024)})
    for (const unsigned first : {0U, 1U, 32U, 70U}) {
      if (first >= block.x * block.y * block.z) continue;
      accLaunch(barriers_after_returns)(5, block)(first);
      KERNEL_PASSED();
    }
  accLaunch(barriers_that_vote)(4, 70)();
  KERNEL_PASSED();
  accLaunch(registers_survive)(2, 40)(2.0);
  KERNEL_PASSED();
  accLaunch(warp_calls)(3, dim3(8, 12))();
  KERNEL_PASSED();
  accLaunch(active_lanes)(2, 40)();
  KERNEL_PASSED();
  accLaunch(atomics)(1, 1)();
  KERNEL_PASSED();
  accLaunch(ordered_atomics)(1, 1)();
  KERNEL_PASSED();
  accLaunch(spin_within_block)(2, 40)();
  KERNEL_PASSED();
  accLaunch(spin_as_a_warp)(2, 96)();
  KERNEL_PASSED();
  accLaunch(spin_beside_active_lanes)(1, 32)();
  KERNEL_PASSED();
  for (const Voters voters : {WARP, BLOCK, WARP_ON_VOLATILE, BLOCK_ON_VOLATILE}) {
    accLaunch(vote_on_waiting)(voters <= BLOCK ? 7 : 3, 32)(voters);
    KERNEL_PASSED();
  }
  accLaunch(spin_across_blocks)(7, 8)();
  KERNEL_PASSED();
  accLaunch(clocks)(1, 4)();
  KERNEL_PASSED();

  unsigned *counts = nullptr;
  CHECK_OK(accMalloc(&counts, 8 * sizeof *counts));
  CHECK_OK(accMemset(counts, 0, 8 * sizeof *counts));
  accLaunch(spin_on_volatile)(8, 5)(counts);
  KERNEL_PASSED();
  accLaunch(restricted)(1, 40)(counts);
  KERNEL_PASSED();
  CHECK_OK(accFree(counts));
  return check_status();
}
