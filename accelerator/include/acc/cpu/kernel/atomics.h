// Atomics and fences, with exactly CUDA's overloads: programs add the others themselves.
//
// The threads of a block take turns, so one that spins would starve the thread that it waits for.
// An atomic that changes nothing, and any fence, may be part of such a loop, and counts as a poll.
#ifndef ACC_CPU_KERNEL_ATOMICS_H
#define ACC_CPU_KERNEL_ATOMICS_H

#include <acc/cpu/engine.h>

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names

// Defines `name` and its _block and _system forms. A wider scope than was asked for does no harm.
#define ACC_SCOPES_(Value, name, writes, parameters, arguments, ...)                               \
  inline Value name parameters {                                                                   \
    ACC_DECLARED_(__ATOMIC_RELAXED, false, writes);                                                \
    __VA_ARGS__                                                                                    \
  }                                                                                                \
  inline Value name##_block parameters {                                                           \
    ACC_DECLARED_(__ATOMIC_RELAXED, true, writes);                                                 \
    return name arguments;                                                                         \
  }                                                                                                \
  inline Value name##_system parameters { return name arguments; }

#define ACC_ATOMIC_(Value, name, writes, ...)                                                      \
  ACC_SCOPES_(Value, name, writes, (Value * address, Value value), (address, value), __VA_ARGS__)

// An operation that the compiler has a built-in for.
#define ACC_FETCH_(Value, name, builtin, idle)                                                     \
  ACC_ATOMIC_(Value, name, false, const Value old = builtin(address, value, __ATOMIC_ACQ_REL);     \
              accDetail::engine::pollIf(idle); return old;)

// Any other: stores `updated` if `needed`, both being expressions of `old` and `value`.
#define ACC_UPDATE_(Value, name, needed, updated, idle)                                            \
  ACC_ATOMIC_(                                                                                     \
      Value, name, true, Value old, next; __atomic_load(address, &old, __ATOMIC_ACQUIRE); do {     \
        next = updated;                                                                            \
      } while ((needed) && !__atomic_compare_exchange(address, &old, &next, true,                  \
                                                      __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE));        \
      accDetail::engine::pollIf(idle); return old;)

#define ACC_CAS_(Value)                                                                            \
  ACC_SCOPES_(Value, atomicCAS, false, (Value * address, Value compare, Value value),              \
              (address, compare, value), Value old = compare;                                      \
              __atomic_compare_exchange_n(address, &old, value, false, __ATOMIC_ACQ_REL,           \
                                          __ATOMIC_ACQUIRE);                                       \
              accDetail::engine::pollIf(old != compare || old == value); return old;)

#define ACC_ORDER_AND_BITS_(Value)                                                                 \
  ACC_UPDATE_(Value, atomicMin, value < old, value, false)                                         \
  ACC_UPDATE_(Value, atomicMax, value > old, value, false)                                         \
  ACC_FETCH_(Value, atomicAnd, __atomic_fetch_and, (old & value) == old)                           \
  ACC_FETCH_(Value, atomicOr, __atomic_fetch_or, (old | value) == old)                             \
  ACC_FETCH_(Value, atomicXor, __atomic_fetch_xor, value == 0)

#define ACC_INTEGER_(Value)                                                                        \
  ACC_FETCH_(Value, atomicAdd, __atomic_fetch_add, value == 0)                                     \
  ACC_FETCH_(Value, atomicExch, __atomic_exchange_n, old == value)                                 \
  ACC_CAS_(Value)                                                                                  \
  ACC_ORDER_AND_BITS_(Value)

// NOLINTEND(bugprone-macro-parentheses)

ACC_INTEGER_(int)
ACC_INTEGER_(unsigned)
ACC_INTEGER_(unsigned long long)
ACC_ORDER_AND_BITS_(long long)
ACC_CAS_(unsigned short)
ACC_FETCH_(int, atomicSub, __atomic_fetch_sub, value == 0)
ACC_FETCH_(unsigned, atomicSub, __atomic_fetch_sub, value == 0)
ACC_UPDATE_(unsigned, atomicInc, true, old >= value ? 0 : old + 1, false)
ACC_UPDATE_(unsigned, atomicDec, true, old == 0 || old > value ? value : old - 1, false)
ACC_ATOMIC_(float, atomicExch, false, float old;
            __atomic_exchange(address, &value, &old, __ATOMIC_ACQ_REL);
            accDetail::engine::pollIf(old == value); return old;)
// Adding 0.0 is far more often sparse data than a poll.
ACC_UPDATE_(float, atomicAdd, true, old + value, false)
ACC_UPDATE_(double, atomicAdd, true, old + value, false)

// These came with compute capability 9.0, and are atomic element by element. As templates they give
// way to the versions that programs define for older devices.
#define ACC_VECTOR_ADD_(name)                                                                      \
  template <int = 0> float2 name(float2 *address, float2 value) {                                  \
    return {name(&address->x, value.x), name(&address->y, value.y)};                               \
  }                                                                                                \
  template <int = 0> float4 name(float4 *address, float4 value) {                                  \
    return {name(&address->x, value.x), name(&address->y, value.y), name(&address->z, value.z),    \
            name(&address->w, value.w)};                                                           \
  }
ACC_VECTOR_ADD_(atomicAdd)
ACC_VECTOR_ADD_(atomicAdd_block)
ACC_VECTOR_ADD_(atomicAdd_system)

#undef ACC_VECTOR_ADD_
#undef ACC_INTEGER_
#undef ACC_ORDER_AND_BITS_
#undef ACC_CAS_
#undef ACC_UPDATE_
#undef ACC_FETCH_
#undef ACC_ATOMIC_
#undef ACC_SCOPES_

// A block's threads share one host thread, so this need only stop the compiler from reordering.
inline void __threadfence_block() {
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  accDetail::engine::pollIf(true);
}

inline void __threadfence() {
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
  accDetail::engine::pollIf(true);
}

inline void __threadfence_system() { __threadfence(); }

#endif
