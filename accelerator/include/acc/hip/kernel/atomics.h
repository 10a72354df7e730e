// Atomics, with exactly CUDA's overloads: programs add the others themselves, and HIP's would
// clash.
#ifndef ACC_HIP_KERNEL_ATOMICS_H
#define ACC_HIP_KERNEL_ATOMICS_H

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names

// Defines `name` and its _block and _system forms, from statements that use `scope`.
#define ACC_SCOPE_(Value, name, which, parameters, ...)                                            \
  __device__ inline Value name parameters {                                                        \
    constexpr int scope = __HIP_MEMORY_SCOPE_##which;                                              \
    __VA_ARGS__                                                                                    \
  }
#define ACC_SCOPES_(Value, name, ...)                                                              \
  ACC_SCOPE_(Value, name, AGENT, __VA_ARGS__)                                                      \
  ACC_SCOPE_(Value, name##_block, WORKGROUP, __VA_ARGS__)                                          \
  ACC_SCOPE_(Value, name##_system, SYSTEM, __VA_ARGS__)

#define ACC_FETCH_(Value, name, operation, operand)                                                \
  ACC_SCOPES_(Value, name, (Value * address, Value value),                                         \
              return __hip_atomic_##operation(address, operand, __ATOMIC_RELAXED, scope);)

#define ACC_REPLACE_(old, next)                                                                    \
  __hip_atomic_compare_exchange_strong(address, &old, next, __ATOMIC_RELAXED, __ATOMIC_RELAXED,    \
                                       scope)

#define ACC_UPDATE_(name, updated)                                                                 \
  ACC_SCOPES_(unsigned, name, (unsigned *address, unsigned value),                                 \
              unsigned old = __hip_atomic_load(address, __ATOMIC_RELAXED, scope);                  \
              while (!ACC_REPLACE_(old, updated)) continue; return old;)

#define ACC_CAS_(Value)                                                                            \
  ACC_SCOPES_(Value, atomicCAS, (Value * address, Value compare, Value value),                     \
              ACC_REPLACE_(compare, value);                                                        \
              return compare;)

#define ACC_ORDER_AND_BITS_(Value)                                                                 \
  ACC_FETCH_(Value, atomicMin, fetch_min, value)                                                   \
  ACC_FETCH_(Value, atomicMax, fetch_max, value)                                                   \
  ACC_FETCH_(Value, atomicAnd, fetch_and, value)                                                   \
  ACC_FETCH_(Value, atomicOr, fetch_or, value)                                                     \
  ACC_FETCH_(Value, atomicXor, fetch_xor, value)

#define ACC_INTEGER_(Value)                                                                        \
  ACC_FETCH_(Value, atomicAdd, fetch_add, value)                                                   \
  ACC_FETCH_(Value, atomicExch, exchange, value)                                                   \
  ACC_CAS_(Value)                                                                                  \
  ACC_ORDER_AND_BITS_(Value)

// These came with compute capability 9.0, and are atomic element by element.
#define ACC_VECTOR_ADD_(name)                                                                      \
  template <int = 0> __device__ float2 name(float2 *address, float2 value) {                       \
    return {name(&address->x, value.x), name(&address->y, value.y)};                               \
  }                                                                                                \
  template <int = 0> __device__ float4 name(float4 *address, float4 value) {                       \
    return {name(&address->x, value.x), name(&address->y, value.y), name(&address->z, value.z),    \
            name(&address->w, value.w)};                                                           \
  }

// NOLINTEND(bugprone-macro-parentheses)

ACC_INTEGER_(int)
ACC_INTEGER_(unsigned)
ACC_INTEGER_(unsigned long long)
ACC_ORDER_AND_BITS_(long long)
ACC_CAS_(unsigned short)
ACC_FETCH_(int, atomicSub, fetch_add, static_cast<int>(0U - value))
ACC_FETCH_(unsigned, atomicSub, fetch_add, 0U - value)
ACC_UPDATE_(atomicInc, old >= value ? 0 : old + 1)
ACC_UPDATE_(atomicDec, old == 0 || old > value ? value : old - 1)
ACC_FETCH_(float, atomicExch, exchange, value)
ACC_FETCH_(float, atomicAdd, fetch_add, value)
ACC_FETCH_(double, atomicAdd, fetch_add, value)
ACC_VECTOR_ADD_(atomicAdd)
ACC_VECTOR_ADD_(atomicAdd_block)
ACC_VECTOR_ADD_(atomicAdd_system)

#undef ACC_VECTOR_ADD_
#undef ACC_INTEGER_
#undef ACC_ORDER_AND_BITS_
#undef ACC_CAS_
#undef ACC_UPDATE_
#undef ACC_REPLACE_
#undef ACC_FETCH_
#undef ACC_SCOPES_
#undef ACC_SCOPE_

#endif
