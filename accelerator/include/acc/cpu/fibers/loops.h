// The functions through which libacc_cpu runs a kernel's body, and what that may ask of the
// library.
#ifndef ACC_CPU_FIBERS_LOOPS_H
#define ACC_CPU_FIBERS_LOOPS_H

#include <acc/cpu/fibers/indices.h>

#include <type_traits>

namespace accDetail::fibers {

template <class Body_> void runThread(const void *body) {
  (*static_cast<const Body_ *>(body))();
#if defined(__x86_64__) && defined(__OPTIMIZE__)
  // End the thread and jump to the next lane here. The library would do the same after our return,
  // but the processor would mispredict that return.
  accCpuThread *const self = accCpuFiber;
  if (!self || !self->next) return;
  accCpuRunning.warp->alive &= ~(1U << self->lane);
  accCpuJump(&self->context, &self->next->context);
#endif
}

// The loop over a block's threads. A small kernel is inlined into it, and vectorised across threads
// if it never waits. For a bounds check, the compiler either splits the loop or masks the stores,
// which needs AVX2. Reassociation is off, since GCC would merge `x < n && y < n` into one test at
// which it cannot split the loop.
template <class Body_>
#ifdef __x86_64__
__attribute__((target("avx2")))
#endif
#if __GNUC__ >= 12 && !defined(__clang__)
__attribute__((optimize("no-tree-reassoc")))
#endif
void runBlock(const void *shared) {
  // A private copy, which the kernel's stores cannot change.
  const Body_ body = *static_cast<const Body_ *>(shared);
  // The masks change nothing, but show the compiler that no index overflows.
  const unsigned width = ((blockDim.x - 1) & 1023) + 1, height = blockDim.y, depth = blockDim.z;
  blockDim.x = width;
  blockIdx.x &= accCpuLoopMaxBlock;
  accCpuFiber = nullptr;
  // The loop's counter is the value `blockIdx.x * blockDim.x + threadIdx.x` as an int, which most
  // kernels compute. If it counted threadIdx.x, the vectoriser would have to assume that this
  // unsigned sum may wrap.
  const unsigned first = blockIdx.x * width;
  if (first < accCpuLoopMinIndex) __builtin_unreachable();
  for (unsigned z = 0; z < depth; ++z) {
    threadIdx.z = z;
    for (unsigned y = 0; y < height; ++y) {
      threadIdx.y = y;
      for (int i = static_cast<int>(first); i < static_cast<int>(first + width); ++i) {
        threadIdx.x = static_cast<unsigned>(i) - first;
        body();
        if (accCpuFiber) return;
      }
    }
  }
}

inline int seesIndices() { return threadIdx.z != 0; }

} // namespace accDetail::fibers

namespace accDetail::engine {

template <class Body_> void bind(accCpuLaunch &launch, const Body_ &body, bool selfContained) {
  launch.body = &body;
  launch.bodyBytes = selfContained ? sizeof body : 0;
  launch.runThread = fibers::runThread<Body_>;
#ifdef __OPTIMIZE__
  if constexpr (std::is_trivially_copy_constructible_v<Body_>)
    launch.runBlock = fibers::runBlock<Body_>;
#endif
  launch.seesIndices = fibers::seesIndices;
}

template <class Body_> void submit(accCpuLaunch &launch, const Body_ &body, bool selfContained) {
  engine::bind(launch, body, selfContained);
  accCpuRun(&launch);
}

ACC_ENGINE_CALL_ bool launchMayWait() { return accCpuLaunchMayWait(); }
ACC_ENGINE_CALL_ void *dynamicShared() { return accCpuDynamicShared(); }
ACC_ENGINE_CALL_ long long nanoseconds() { return accCpuNanoseconds(); }
ACC_ENGINE_CALL_ void trap() { accCpuTrap(); }
ACC_ENGINE_CALL_ bool isCooperative() { return accCpuIsCooperative(); }
ACC_ENGINE_CALL_ void waitForGrid() { accCpuWaitForGrid(); }

} // namespace accDetail::engine

#endif
