/* The types that the collectives share: KeyValuePair, DoubleBuffer, NullType, and the operators
 * Sum, Min, Max and Equality. CUB 3 dropped those four; they are here on every backend.
 *
 * Traits<T> and NumericTraits<T> give a number's limits and its bits in sorting order. Log2<N>
 * rounds up, PowerOfTwo<N> tests, and Uninitialized<T> is room for a T that runs no constructor. */
#ifndef ACC_COLLECTIVES_TYPES_H
#define ACC_COLLECTIVES_TYPES_H

#include <acc/detail/begin.h>

#include <acc/runtime.h>

#include ACC_BACKEND_PART_(collectives_types)

#include <acc/detail/end.h>

#endif
