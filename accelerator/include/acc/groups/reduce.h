// acc::groups::reduce(group, value, op) gives each thread of a tile or coalesced group the values
// of all, combined by op: plus, less (the minimum), greater (the maximum), bit_and, bit_or,
// bit_xor, or any associative function.
#ifndef ACC_GROUPS_REDUCE_H
#define ACC_GROUPS_REDUCE_H

#include <acc/groups.h>

#ifndef ACC_BACKEND_CPU
#include <cooperative_groups/reduce.h>
#elif defined(ACC_KERNEL_SOURCE)
extern "C++" {
#include <acc/cpu/groups/folds.h>
}
#endif

#endif
