// Loads and stores with cache hints, for any type that can be copied.
#ifndef ACC_CPU_KERNEL_MEMORY_H
#define ACC_CPU_KERNEL_MEMORY_H

#include <acc/cpu/kernel/atomics.h>
#include <acc/neutral/kernel/exactly.h>

template <class Value_> Value_ __ldg(const Value_ *address) { return *address; }
template <class Value_> Value_ __ldca(const Value_ *address) { return *address; }
template <class Value_> Value_ __ldcs(const Value_ *address) { return *address; }
template <class Value_> Value_ __ldlu(const Value_ *address) { return *address; }

// These two pass the GPU's private caches, so programs poll with them for other blocks' stores.
template <class Value_> Value_ __ldcg(const Value_ *address) {
  ACC_DECLARED_(__ATOMIC_RELAXED, false, false);
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  return *address;
}

template <class Value_> Value_ __ldcv(const Value_ *address) {
  ACC_DECLARED_(__ATOMIC_RELAXED, false, false);
  __threadfence_block();
  return *address;
}

#define ACC_STORE_(name)                                                                           \
  template <class Value_>                                                                          \
  void name(Value_ *address, typename accDetail::Exactly<Value_>::Type value) {                    \
    *address = value;                                                                              \
  }
ACC_STORE_(__stwb)
ACC_STORE_(__stcg)
ACC_STORE_(__stcs)
ACC_STORE_(__stwt)
#undef ACC_STORE_

#endif
