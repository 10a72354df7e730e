// Addresses within a state space, which inline PTX uses. One in shared memory has 32 bits: the
// lowest are the block's dynamic shared memory, and the rest the host thread's __shared__
// variables.
#ifndef ACC_CPU_KERNEL_ADDRESS_SPACES_H
#define ACC_CPU_KERNEL_ADDRESS_SPACES_H

#include <acc/cpu/engine.h>

inline size_t __cvta_generic_to_global(const void *pointer) {
  return reinterpret_cast<size_t>(pointer);
}

inline void *__cvta_global_to_generic(size_t address) { return reinterpret_cast<void *>(address); }

#ifdef ACC_CPU_COMPILED

namespace accDetail {

constexpr size_t firstStaticAddress = 256 << 10;

inline size_t bytesFrom(const void *start, const void *pointer) {
  return reinterpret_cast<size_t>(pointer) - reinterpret_cast<size_t>(start);
}

} // namespace accDetail

inline unsigned __isShared(const void *pointer) {
  return accDetail::bytesFrom(accDetail::engine::dynamicShared(), pointer) <
             accCpuDynamicSharedBytes() ||
         accDetail::bytesFrom(accCpuSharedRoom(), pointer) < accCpuSharedRoomBytes();
}

inline size_t __cvta_generic_to_shared(const void *pointer) {
  const size_t offset = accDetail::bytesFrom(accCpuSharedRoom(), pointer);
  return static_cast<unsigned>(
      offset <= accCpuSharedRoomBytes()
          ? accDetail::firstStaticAddress + offset
          : accDetail::bytesFrom(accDetail::engine::dynamicShared(), pointer));
}

inline void *__cvta_shared_to_generic(size_t address) {
  const size_t low = static_cast<unsigned>(address);
  return low < accDetail::firstStaticAddress
             ? static_cast<char *>(accDetail::engine::dynamicShared()) + low
             : static_cast<char *>(accCpuSharedRoom()) + (low - accDetail::firstStaticAddress);
}

#else

#define ACC_NEEDS_COMPILER_                                                                        \
  __attribute__((__error__("this needs the kernel compiler: acc-cc --engine=compiled")))
unsigned __isShared(const void *pointer) ACC_NEEDS_COMPILER_;
size_t __cvta_generic_to_shared(const void *pointer) ACC_NEEDS_COMPILER_;
void *__cvta_shared_to_generic(size_t address) ACC_NEEDS_COMPILER_;
#undef ACC_NEEDS_COMPILER_

#endif

#endif
