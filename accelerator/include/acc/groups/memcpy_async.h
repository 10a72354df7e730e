// acc::groups::memcpy_async(group, to, from, bytes) has the threads of a group share a copy, which
// is complete after wait(group). The form (group, to, toCount, from, fromCount) counts in elements
// and copies the lesser number.
#ifndef ACC_GROUPS_MEMCPY_ASYNC_H
#define ACC_GROUPS_MEMCPY_ASYNC_H

#include <acc/detail/begin.h>

#include <acc/groups.h>

#include ACC_BACKEND_PART_(groups_memcpy_async)

#include <acc/detail/end.h>

#endif
