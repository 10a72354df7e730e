/* The types that the collectives share: KeyValuePair, DoubleBuffer, NullType, and the operators
 * Sum, Min, Max and Equality. CUB 3 dropped those four; they are here on every backend. */
#ifndef ACC_COLLECTIVES_TYPES_H
#define ACC_COLLECTIVES_TYPES_H

#include <acc/runtime.h>

#ifdef ACC_BACKEND_CPU
#include <acc/cpu/collectives/types.h>
#else
#include <cub/util_type.cuh>
#include <cub/version.cuh>
namespace acc {
using namespace ::cub;
}
#endif

#if defined(ACC_BACKEND_CPU) || CUB_VERSION >= 300000
#define ACC_OPERATOR_(name, result)                                                                \
  struct name {                                                                                    \
    template <class Left_, class Right_>                                                           \
    __host__ __device__ constexpr auto operator()(const Left_ &a, const Right_ &b) const {         \
      return result;                                                                               \
    }                                                                                              \
  };
namespace acc {
ACC_OPERATOR_(Sum, a + b)
ACC_OPERATOR_(Min, b < a ? b : a)
ACC_OPERATOR_(Max, b > a ? b : a)
ACC_OPERATOR_(Equality, a == b)
} // namespace acc
#undef ACC_OPERATOR_
#endif

#include <acc/target.h>

#endif
