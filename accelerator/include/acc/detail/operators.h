/* Sum, Min, Max and Equality of <acc/collectives/types.h>, for a backend that lacks them. */
#ifndef ACC_DETAIL_OPERATORS_H
#define ACC_DETAIL_OPERATORS_H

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
