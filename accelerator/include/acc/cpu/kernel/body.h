// A kernel bound to its arguments (a "body"), and the functions through which libacc_cpu runs it.
#ifndef ACC_CPU_KERNEL_BODY_H
#define ACC_CPU_KERNEL_BODY_H

#include <acc/cpu/kernel/indices.h>

#include <type_traits>

namespace accCpu {

template <class Body_> void runThread(const void *body) {
  (*static_cast<const Body_ *>(body))();
#if defined(__x86_64__) && defined(__OPTIMIZE__)
  // The library would do this after our return, which the processor would mispredict.
  accCpuThread *const self = accCpuFiber;
  if (!self || !self->next) return;
  accCpuRunning.warp->alive &= ~(1U << self->lane);
  accCpuJump(&self->context, &self->next->context);
#endif
}

// The loop into which a small kernel is inlined, and vectorised across threads if it never waits.
// The compiler splits it at a bounds check, or else masks the stores, which x86-64 can from AVX2
// on. GCC would first reassociate `x < n && y < n` into one check at which it cannot split.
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
  // The loop counts in `int i = blockIdx.x * blockDim.x + threadIdx.x`, which most kernels compute.
  // As a sum of unsigned values it might wrap, for all that the vectoriser can tell.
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

inline int seesIndices() { return blockDim.x != 0; }

// `selfContained` says that the body refers to no local variable of the launching function.
template <class Body_> void run(accCpuLaunch &launch, const Body_ &body, bool selfContained) {
  launch.body = &body;
  launch.bodyBytes = selfContained ? sizeof body : 0;
  launch.runThread = runThread<Body_>;
#ifdef __OPTIMIZE__
  if constexpr (std::is_trivially_copy_constructible_v<Body_>) launch.runBlock = runBlock<Body_>;
#endif
  launch.seesIndices = seesIndices;
  accCpuRun(&launch);
}

// Holds a reference parameter as a reference, where a lambda's capture would copy its target.
template <class Value_> struct Held {
  Value_ value;
};

template <class Call_, class... Values_>
void runWithCopies(accCpuLaunch &launch, const Call_ &call, const Held<Values_> &...held) {
  run(launch, [call, held...] { call(held.value...); }, std::is_empty_v<Call_>);
}

// A GPU gives each thread the bytes of an argument, and runs no constructor or destructor for it.
// That shows for a class that owns or counts something. The C++ ABI passes just those classes as a
// pointer to the caller's copy, so the kernel can be handed a pointer to copied bytes instead.
template <class Value_>
constexpr bool passedByAddress =
    !std::is_trivially_destructible_v<Value_> ||
    !(std::is_trivially_copyable_v<Value_> || std::is_trivially_copy_constructible_v<Value_> ||
      std::is_trivially_move_constructible_v<Value_>);

template <class Value_, bool = passedByAddress<Value_>> struct Raw : Held<Value_> {
  using Passed = Value_;
  explicit Raw(Value_ &argument) : Held<Value_>{argument} {}
  Passed pass() { return this->value; }
};

template <class Value_> struct Raw<Value_, true> {
  using Passed = void *;
  alignas(Value_) unsigned char bytes[sizeof(Value_)];
  explicit Raw(Value_ &argument) {
    __builtin_memcpy(bytes, static_cast<const void *>(__builtin_addressof(argument)), sizeof bytes);
  }
  Passed pass() { return bytes; }
};

template <class... Values_>
__attribute__((no_sanitize("undefined"))) void callRaw(const void *kernel, Raw<Values_>... raw) {
  using Kernel = void (*)(typename Raw<Values_>::Passed...);
  reinterpret_cast<Kernel>(const_cast<void *>(kernel))(raw.pass()...);
}

template <class... Values_> void runWithBytes(accCpuLaunch &launch, const Raw<Values_> &...raw) {
  const void *const kernel = launch.kernel;
  run(launch, [kernel, raw...] { callRaw<Values_...>(kernel, raw...); }, true);
}

} // namespace accCpu

#endif
