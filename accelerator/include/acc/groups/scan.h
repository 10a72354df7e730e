// acc::groups::inclusive_scan(group, value, op = plus) gives each thread of a tile or coalesced
// group the values up to its own rank, combined by op. exclusive_scan leaves its own out, and gives
// rank 0 a value-initialised result.
#ifndef ACC_GROUPS_SCAN_H
#define ACC_GROUPS_SCAN_H

#include <acc/detail/begin.h>

#include <acc/groups.h>

#include ACC_BACKEND_PART_(groups_scan)

#include <acc/detail/end.h>

#endif
