// What device functions get as arguments, and waits that a compiler could take for something else.
// Engine: compiled
#include "threads.h"

struct Owner {
  int *releases;
  __device__ explicit Owner(int *count) : releases(count) {}
  __device__ Owner(Owner &&other) : releases(other.releases) { other.releases = nullptr; }
  __device__ ~Owner() {
    if (releases) ++*releases;
  }
};

struct Plain {
  int values[5];
};

static __device__ void take(Owner owner) { const Owner mine(static_cast<Owner &&>(owner)); }
static __device__ int spoil(Plain plain) { return ++plain.values[1]; }

__global__ void classes(Plain plain) {
  int releases = 0;
  take(Owner(&releases));
  EXPECT(releases == 1);
  EXPECT(spoil(plain) == 3 && plain.values[1] == 2);
}

// Only the leader gives `start` a value.
__global__ void aggregate(int *counter) {
  int start; // NOLINT(cppcoreguidelines-init-variables)
  if (threadIdx.x == 0) start = atomicAdd(counter, 32);
  start = __shfl_sync(~0U, start, 0);
  EXPECT(start == 0 && atomicAdd(counter, 0) == 32);
}

// The loop looks lock-free, but ends only once another warp has posted.
__global__ void semaphore(int *count) {
  if (threadIdx.x == 32) atomicAdd(count, 1);
  if (threadIdx.x != 0) return;
  int old = 0, assumed = 0;
  do {
    assumed = old;
    old = atomicCAS(count, assumed, assumed > 0 ? assumed - 1 : assumed);
  } while (old != assumed || old == 0);
  EXPECT(old == 1);
}

#ifdef ACC_BACKEND_CPU // GPUs since Volta do not promise lockstep.
__global__ void atomics_in_lockstep() {
  __shared__ volatile int count;
  if (threadIdx.x == 0) count = 0;
  const int before = count;
  if (threadIdx.x % 2) atomicAdd(const_cast<int *>(&count), 1);
  const int after = count;
  EXPECT(before == 0 && after == 16);
}
#endif

int main() {
  require_device();
  int *counters;
  CHECK_OK(accMalloc(&counters, 2 * sizeof *counters));
  CHECK_OK(accMemset(counters, 0, 2 * sizeof *counters));
  accLaunch(classes)(1, 40)(Plain{{1, 2}});
  KERNEL_PASSED();
  accLaunch(aggregate)(1, 32)(counters);
  KERNEL_PASSED();
  accLaunch(semaphore)(1, 64)(counters + 1);
  KERNEL_PASSED();
#ifdef ACC_BACKEND_CPU
  accLaunch(atomics_in_lockstep)(1, 32)();
  KERNEL_PASSED();
#endif
  CHECK_OK(accFree(counters));
  return check_status();
}
