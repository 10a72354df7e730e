// acc::groups::memcpy_async(group, to, from, bytes) has the threads of a group share a copy, which
// is complete after wait(group). The form (group, to, toCount, from, fromCount) counts in elements
// and copies the lesser number.
#ifndef ACC_GROUPS_MEMCPY_ASYNC_H
#define ACC_GROUPS_MEMCPY_ASYNC_H

#include <acc/groups.h>

#ifndef ACC_BACKEND_CPU
#include <cooperative_groups/memcpy_async.h>
#elif defined(ACC_KERNEL_SOURCE)
extern "C++" {
#include <acc/cpu/groups/copies.h>
}
#endif

#endif
