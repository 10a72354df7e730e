// Loads and stores with cache hints, for any type that can be copied.
#ifndef ACC_HIP_KERNEL_MEMORY_H
#define ACC_HIP_KERNEL_MEMORY_H

#include <acc/neutral/kernel/exactly.h>

#include <type_traits>

template <class Value_> __device__ Value_ __ldg(const Value_ *address) { return *address; }
template <class Value_> __device__ Value_ __ldca(const Value_ *address) { return *address; }
template <class Value_> __device__ Value_ __ldcs(const Value_ *address) { return *address; }
template <class Value_> __device__ Value_ __ldlu(const Value_ *address) { return *address; }

// Programs poll with these two for other blocks' stores. A volatile load passes the private cache.
template <class Value_> __device__ Value_ __ldcv(const Value_ *address) {
  using Piece_ =
      std::conditional_t<alignof(Value_) >= 8, long long,
                         std::conditional_t<alignof(Value_) == 4, int,
                                            std::conditional_t<alignof(Value_) == 2, short, char>>>;
  Value_ value;
  for (size_t i = 0; i < sizeof value / sizeof(Piece_); ++i)
    reinterpret_cast<Piece_ *>(&value)[i] = reinterpret_cast<const volatile Piece_ *>(address)[i];
  return value;
}
template <class Value_> __device__ Value_ __ldcg(const Value_ *address) { return __ldcv(address); }

#define ACC_STORE_(name)                                                                           \
  template <class Value_>                                                                          \
  __device__ void name(Value_ *address, typename accDetail::Exactly<Value_>::Type value) {         \
    *address = value;                                                                              \
  }
ACC_STORE_(__stwb)
ACC_STORE_(__stcg)
ACC_STORE_(__stcs)
ACC_STORE_(__stwt)
#undef ACC_STORE_

#ifdef ACC_DEVICE_ARCH
__device__ inline unsigned __isShared(const void *pointer) {
  return __builtin_amdgcn_is_shared((const __attribute__((address_space(0))) void *)pointer);
}
#else
__device__ unsigned __isShared(const void *pointer);
#endif

#endif
