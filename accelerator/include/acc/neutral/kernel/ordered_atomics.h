// nvcc's built-in atomics that take a memory order and a scope. Here each has the strongest of
// both, and only the checker learns of weaker ones.
#ifndef ACC_NEUTRAL_KERNEL_ORDERED_ATOMICS_H
#define ACC_NEUTRAL_KERNEL_ORDERED_ATOMICS_H

#include <acc/neutral/engine.h>
#include <acc/neutral/kernel/exactly.h>

enum {
  __NV_ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST
};

enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};

namespace accDetail {
template <class Value_> using Operand = typename Exactly<Value_>::Type;
}

#define ACC_ORDER_AND_SCOPE_ ACC_DECLARED_(order, scope <= __NV_THREAD_SCOPE_BLOCK, false)

inline void __nv_atomic_thread_fence(int order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  ACC_ORDER_AND_SCOPE_;
  if (scope == __NV_THREAD_SCOPE_SYSTEM)
    __threadfence_system();
  else
    __threadfence();
}

template <class Value_>
void __nv_atomic_load(const Value_ *address, Value_ *result, int order,
                      int scope = __NV_THREAD_SCOPE_SYSTEM) {
  ACC_ORDER_AND_SCOPE_;
  accDetail::engine::pollIf(true);
  __atomic_load(address, result, __ATOMIC_SEQ_CST);
}

template <class Value_>
Value_ __nv_atomic_load_n(const Value_ *address, int order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  Value_ result;
  __nv_atomic_load(address, &result, order, scope);
  return result;
}

template <class Value_>
void __nv_atomic_store(Value_ *address, Value_ *value, int order,
                       int scope = __NV_THREAD_SCOPE_SYSTEM) {
  ACC_ORDER_AND_SCOPE_;
  __atomic_store(address, value, __ATOMIC_SEQ_CST);
}

template <class Value_>
void __nv_atomic_store_n(Value_ *address, accDetail::Operand<Value_> value, int order,
                         int scope = __NV_THREAD_SCOPE_SYSTEM) {
  __nv_atomic_store(address, &value, order, scope);
}

template <class Value_>
void __nv_atomic_exchange(Value_ *address, Value_ *value, Value_ *old, int order,
                          int scope = __NV_THREAD_SCOPE_SYSTEM) {
  ACC_ORDER_AND_SCOPE_;
  accDetail::engine::pollIf(true);
  __atomic_exchange(address, value, old, __ATOMIC_SEQ_CST);
}

template <class Value_>
Value_ __nv_atomic_exchange_n(Value_ *address, accDetail::Operand<Value_> value, int order,
                              int scope = __NV_THREAD_SCOPE_SYSTEM) {
  Value_ old;
  __nv_atomic_exchange(address, &value, &old, order, scope);
  return old;
}

template <class Value_>
bool __nv_atomic_compare_exchange(Value_ *address, Value_ *expected, Value_ *desired, bool,
                                  int order, int, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  ACC_ORDER_AND_SCOPE_;
  const bool stored = __atomic_compare_exchange(address, expected, desired, false, __ATOMIC_SEQ_CST,
                                                __ATOMIC_SEQ_CST);
  accDetail::engine::pollIf(!stored);
  return stored;
}

template <class Value_>
bool __nv_atomic_compare_exchange_n(Value_ *address, Value_ *expected,
                                    accDetail::Operand<Value_> desired, bool weak, int success,
                                    int failure, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  return __nv_atomic_compare_exchange(address, expected, &desired, weak, success, failure, scope);
}

// `updated` is an expression of `old` and `value`.
#define ACC_ORDERED_(fetching, plain, updated)                                                     \
  template <class Value_>                                                                          \
  Value_ fetching(Value_ *address, accDetail::Operand<Value_> value, int order,                    \
                  int scope = __NV_THREAD_SCOPE_SYSTEM) {                                          \
    ACC_ORDER_AND_SCOPE_;                                                                          \
    Value_ old;                                                                                    \
    __atomic_load(address, &old, __ATOMIC_RELAXED);                                                \
    while (!__nv_atomic_compare_exchange_n(address, &old, updated, true, order, order)) continue;  \
    accDetail::engine::pollIf(value == 0);                                                         \
    return old;                                                                                    \
  }                                                                                                \
  template <class Value_>                                                                          \
  void plain(Value_ *address, accDetail::Operand<Value_> value, int order,                         \
             int scope = __NV_THREAD_SCOPE_SYSTEM) {                                               \
    fetching(address, value, order, scope);                                                        \
  }
ACC_ORDERED_(__nv_atomic_fetch_add, __nv_atomic_add, old + value)
ACC_ORDERED_(__nv_atomic_fetch_sub, __nv_atomic_sub, old - value)
ACC_ORDERED_(__nv_atomic_fetch_and, __nv_atomic_and, (old & value))
ACC_ORDERED_(__nv_atomic_fetch_or, __nv_atomic_or, old | value)
ACC_ORDERED_(__nv_atomic_fetch_xor, __nv_atomic_xor, old ^ value)
ACC_ORDERED_(__nv_atomic_fetch_min, __nv_atomic_min, (value < old ? value : old))
ACC_ORDERED_(__nv_atomic_fetch_max, __nv_atomic_max, (value > old ? value : old))
#undef ACC_ORDERED_
#undef ACC_ORDER_AND_SCOPE_

#endif
