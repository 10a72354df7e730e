/* The types that the collectives share: KeyValuePair, DoubleBuffer, NullType, and the operators
 * Sum, Min, Max and Equality. CUB 3 dropped those four; they are here on every backend. */
#ifndef ACC_COLLECTIVES_TYPES_H
#define ACC_COLLECTIVES_TYPES_H

#include <acc/detail/begin.h>

#include <acc/runtime.h>

#include ACC_BACKEND_PART_(collectives_types)

#include <acc/detail/end.h>

#endif
