// libcu++'s part of the interface: atomics, barriers, pipelines and function objects. In each
// kernel the threads that wait come before those that they wait for.
#include "threads.h"

#include <acc/bfloat16.h>
#include <acc/cxx/atomic.h>
#include <acc/cxx/barrier.h>
#include <acc/cxx/functional.h>
#include <acc/cxx/pipeline.h>
#include <acc/cxx/std/array.h>
#include <acc/cxx/std/atomic.h>
#include <acc/cxx/std/barrier.h>
#include <acc/cxx/std/cmath.h>
#include <acc/cxx/std/functional.h>
#include <acc/cxx/std/limits.h>
#include <acc/cxx/std/type_traits.h>
#include <acc/groups.h>

#pragma nv_diag_suppress static_var_with_dynamic_init

namespace cxx = acc::cxx;
using BlockBarrier = cxx::barrier<cxx::thread_scope_block>;

enum { THREADS = 70, BATCHES = 7 };

static_assert(cxx::thread_scope_system == 0 && cxx::thread_scope_device == 1 &&
              cxx::thread_scope_block == 2 && cxx::thread_scope_thread == 10);
static_assert(sizeof(BlockBarrier) == 8 && sizeof(cxx::atomic<int>) == 4);
static_assert(cxx::aligned_size_t<16>(32) == 32 && cxx::aligned_size_t<16>::align == 16);
static_assert(cxx::maximum<>()(1, 2.5) == 2.5 && cxx::minimum<int>()(3, -4) == -4);
static_assert(cxx::std::is_same_v<decltype(cxx::minimum<>()(1, 2L)), long>);
static_assert(cxx::std::plus<>()(cxx::std::identity()(2), 3) == 5);

// Neither is less than the other.
struct Tied {
  int tag;
  __host__ __device__ constexpr bool operator<(Tied) const { return false; }
};
static_assert(cxx::maximum<Tied>()({1}, {2}).tag == 1 && cxx::minimum<Tied>()({1}, {2}).tag == 2);

using HalfLimits = cxx::std::numeric_limits<const __half>;
using BrainLimits = cxx::std::numeric_limits<accBfloat16>;
static_assert(HalfLimits::digits == 11 && HalfLimits::digits10 == 3 &&
              HalfLimits::max_digits10 == 5);
static_assert(HalfLimits::min_exponent == -13 && HalfLimits::max_exponent == 16);
static_assert(HalfLimits::min_exponent10 == -4 && HalfLimits::max_exponent10 == 4);
static_assert(BrainLimits::digits == 8 && BrainLimits::digits10 == 2 &&
              BrainLimits::max_digits10 == 4);
static_assert(BrainLimits::min_exponent == -125 && BrainLimits::max_exponent == 128);
static_assert(BrainLimits::min_exponent10 == -37 && BrainLimits::max_exponent10 == 38);

static void check_limits() {
  CHECK_NEAR(__half2float(HalfLimits::max()), 65504, 0);
  CHECK_NEAR(__half2float(HalfLimits::lowest()), -65504, 0);
  CHECK_NEAR(__half2float(HalfLimits::min()), 0x1p-14, 0);
  CHECK_NEAR(__half2float(HalfLimits::denorm_min()), 0x1p-24, 0);
  CHECK_NEAR(__half2float(HalfLimits::epsilon()), 0x1p-10, 0);
  CHECK_NEAR(__bfloat162float(BrainLimits::max()), 0x1.fep127, 0);
  CHECK_NEAR(__bfloat162float(BrainLimits::round_error()), 0.5, 0);
  CHECK_NEAR(__bfloat162float(BrainLimits::infinity()), INFINITY, 0);
  CHECK(__hisnan(BrainLimits::quiet_NaN()) && __hisnan(HalfLimits::signaling_NaN()));
}

__global__ void atomic_operations(int *numbers) {
  cxx::atomic<int, cxx::thread_scope_device> value{6};
  EXPECT(value.fetch_add(4, cxx::memory_order_relaxed) == 6 && value.fetch_sub(3) == 10);
  EXPECT(value.fetch_and(5) == 7 && value.fetch_or(8) == 5 && value.fetch_xor(1) == 13);
  EXPECT(value.fetch_min(-2) == 12 && value.fetch_max(-9) == -2 && value.exchange(1) == -2);
  EXPECT(++value == 2);
  EXPECT(value++ == 2);
  EXPECT(--value == 2);
  EXPECT(value-- == 2);
  EXPECT((value += 6) == 7);
  EXPECT((value -= 1) == 6 && (value &= 3) == 2 && (value |= 4) == 6 && (value ^= 7) == 1);
  int expected = 0;
  EXPECT(!value.compare_exchange_strong(expected, 9) && expected == 1);
  EXPECT(value.compare_exchange_strong(expected, 9) && value.load() == 9);
  value = cxx::std::numeric_limits<int>::max();
  value.fetch_add(1);
  EXPECT(value == cxx::std::numeric_limits<int>::min());

  cxx::std::atomic<int *> cursor{numbers};
  EXPECT(cursor.fetch_add(3) == numbers && cursor.load() == numbers + 3);
  cursor = numbers;
  EXPECT((cxx::std::atomic_ref<int>(numbers[1]) = 8) == 8 && cursor.load()[1] == 8);
}

// A using-directive finds one of each name, both what the CPU backend defines and what it takes
// from the host's library.
__global__ void unqualified_names() {
  using namespace cxx::std;
  static_assert(numeric_limits<__half>::digits == 11 && numeric_limits<int8_t>::max() == 127);
  static_assert(is_same_v<make_signed_t<size_t>, ptrdiff_t> && !is_void_v<barrier<>>);
  static_assert(plus<>()(identity()(2), 3) == 5);
  atomic<int> value(2);
  EXPECT(value.fetch_add(1, memory_order_relaxed) == 2 && value.load() == 3);
  static_assert(is_same_v<atomic_ref<int>::value_type, int>);
  array<float, 2> sides = {-3, 4};
  swap(sides[0], sides[1]);
  EXPECT(sides[0] == 4 && cxx::std::abs(sides[1]) == 3 && cxx::std::abs(-5L) == 5);
}

struct Totals {
  int lock, guarded, highest;
  float sum;
};

__global__ void contend(Totals *totals) {
  const int rank = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
  cxx::atomic_ref<float>(totals->sum).fetch_add(0.5F);
  cxx::atomic_ref<int>(totals->highest).fetch_max(rank);

  const cxx::atomic_ref<int, cxx::thread_scope_device> lock(totals->lock);
  while (lock.exchange(1, cxx::memory_order_acquire)) continue;
  const int before = totals->guarded;
  __nanosleep(1);
  totals->guarded = before + 1;
  cxx::atomic_thread_fence(cxx::memory_order_release, cxx::thread_scope_device);
  lock.store(0, cxx::memory_order_relaxed);
}

// The turn passes from the last thread to the first, and each waits for it in one of three ways.
__global__ void take_turns() {
  __shared__ cxx::atomic<unsigned, cxx::thread_scope_block> turn;
  if (threadIdx.x == 0) turn = THREADS - 1;
  __syncthreads();
  if (threadIdx.x % 3 == 0)
    while (turn.load() != threadIdx.x) continue;
  else if (threadIdx.x % 3 == 1)
    for (unsigned seen; (seen = turn) != threadIdx.x;) turn.wait(seen);
  else
    for (unsigned mine = threadIdx.x; !turn.compare_exchange_weak(mine, mine);) mine = threadIdx.x;
  EXPECT(turn-- == threadIdx.x);
  turn.notify_all();
}

struct CountPhase {
  unsigned *phases;
  __host__ __device__ void operator()() const noexcept { ++*phases; }
};

// One thread drops out in each phase.
__global__ void barrier_phases() {
  __shared__ cxx::barrier<cxx::thread_scope_block, CountPhase> barrier;
  __shared__ unsigned phases;
  if (threadIdx.x == 0) {
    phases = 0;
    init(&barrier, THREADS, CountPhase{&phases});
  }
  __syncthreads();
  for (unsigned phase = 0; phase < threadIdx.x; ++phase) {
    if (threadIdx.x % 2)
      barrier.arrive_and_wait();
    else
      barrier.wait(barrier.arrive());
    EXPECT(phases == phase + 1);
  }
  barrier.arrive_and_drop();
}

__global__ void barrier_copies(const int *numbers) {
  __shared__ BlockBarrier barrier;
  __shared__ int own[THREADS], shared[THREADS + 3];
  const auto block = acc::groups::this_thread_block();
  const int rank = static_cast<int>(threadIdx.x);
  if (rank == 0) init(&barrier, THREADS + 1);
  block.sync();
  for (int phase = 0; phase < 4; phase += 2) {
    cxx::memcpy_async(own + rank, numbers + phase + rank, cxx::aligned_size_t<4>(4), barrier);
    cxx::memcpy_async(block, shared, numbers + phase, sizeof shared, barrier);
    barrier.wait(barrier.arrive(rank == 0 ? 2 : 1));
    EXPECT(own[THREADS - 1 - rank] == phase + THREADS - 1 - rank);
    EXPECT(shared[THREADS + 2 - rank] == phase + THREADS + 2 - rank);
    (void)barrier.arrive(rank == 0 ? 2 : 1);
    barrier.wait_parity(true);
  }
}

__global__ void own_pipeline(const int *numbers) {
  __shared__ int stages[2][THREADS];
  cxx::pipeline<cxx::thread_scope_thread> pipe = cxx::make_pipeline();
  for (unsigned stage = 0; stage < 2; ++stage) {
    pipe.producer_acquire();
    cxx::memcpy_async(&stages[stage][threadIdx.x], numbers + stage + 5, sizeof(int), pipe);
    pipe.producer_commit();
  }
  cxx::pipeline_consumer_wait_prior<1>(pipe);
  EXPECT(stages[0][threadIdx.x] == 5);
  pipe.consumer_release();
  pipe.consumer_wait();
  EXPECT(stages[1][threadIdx.x] == 6);
}

enum Roles { UNIFIED, BY_ROLE, BY_COUNT };

__global__ void shared_pipeline(const int *numbers, Roles roles, int *last_to_quit) {
  __shared__ cxx::pipeline_shared_state<cxx::thread_scope_block, 2> state;
  __shared__ int stages[2][10];
  const auto block = acc::groups::this_thread_block();
  const int rank = static_cast<int>(threadIdx.x), slot = roles == BY_COUNT ? rank : rank - 60;
  const bool copies = slot >= 0 && slot < 10;
  const auto role = copies ? cxx::pipeline_role::producer : cxx::pipeline_role::consumer;
  auto pipe = roles == UNIFIED   ? cxx::make_pipeline(block, &state)
              : roles == BY_ROLE ? cxx::make_pipeline(block, &state, role)
                                 : cxx::make_pipeline(block, &state, size_t{10});
  for (int batch = 0; batch < BATCHES; ++batch) {
    if (roles == UNIFIED || copies) {
      pipe.producer_acquire();
      if (copies) cxx::memcpy_async(&stages[batch % 2][slot], &numbers[batch * 10 + slot], 4, pipe);
      pipe.producer_commit();
    }
    if (roles == UNIFIED || !copies) {
      pipe.consumer_wait();
      EXPECT(stages[batch % 2][rank % 10] == batch * 10 + rank % 10);
      pipe.consumer_release();
    }
  }
  if (pipe.quit()) atomicAdd(last_to_quit, 1);
}

template <class Function> __global__ void call(Function function) { EXPECT(function(20) == 21); }

int main() {
  require_device();
  check_limits();
  int *numbers = nullptr;
  Totals *totals = nullptr;
  CHECK_OK(accMallocManaged(&numbers, 100 * sizeof *numbers));
  CHECK_OK(accMallocManaged(&totals, sizeof *totals));
  accLaunch(atomic_operations)(1, 1)(numbers);
  KERNEL_PASSED();
  accLaunch(unqualified_names)(1, 1)();
  KERNEL_PASSED();

  *totals = {};
  accLaunch(contend)(4, 40)(totals);
  CHECK_OK(accDeviceSynchronize());
  CHECK_EQ(totals->guarded, 160);
  CHECK_EQ(totals->highest, 159);
  CHECK_NEAR(totals->sum, 80, 0);

  for (int i = 0; i < 100; ++i) numbers[i] = i;
  accLaunch(take_turns)(3, THREADS)();
  KERNEL_PASSED();
  accLaunch(barrier_phases)(3, THREADS)();
  KERNEL_PASSED();
  accLaunch(barrier_copies)(3, THREADS)(numbers);
  KERNEL_PASSED();
  accLaunch(own_pipeline)(3, THREADS)(numbers);
  KERNEL_PASSED();
  for (const Roles roles : {UNIFIED, BY_ROLE, BY_COUNT}) {
    totals->guarded = 0;
    accLaunch(shared_pipeline)(3, THREADS)(numbers, roles, &totals->guarded);
    KERNEL_PASSED();
    CHECK_EQ(totals->guarded, 3);
  }
  accLaunch(call)(1, 1)(cxx::proclaim_return_type<int>([] __device__(int n) { return n + 1; }));
  KERNEL_PASSED();

  CHECK_OK(accFree(numbers));
  CHECK_OK(accFree(totals));
  return check_status();
}
