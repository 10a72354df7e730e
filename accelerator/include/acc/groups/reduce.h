// acc::groups::reduce(group, value, op) gives each thread of a tile or coalesced group the values
// of all, combined by op: plus, less (the minimum), greater (the maximum), bit_and, bit_or,
// bit_xor, or any associative function.
#ifndef ACC_GROUPS_REDUCE_H
#define ACC_GROUPS_REDUCE_H

#include <acc/detail/begin.h>

#include <acc/groups.h>

#include ACC_BACKEND_PART_(groups_reduce)

#include <acc/detail/end.h>

#endif
