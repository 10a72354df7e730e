// Combining the ranks' elements. All ranks do it in the order of ranks, so all get the same bits.
#pragma once

#include <acc/ccl.h>

#include <stddef.h>

// 0 for a type that is not one.
size_t reduction_element_bytes(accclDataType_t type);

void reduction_combine(accclDataType_t type, accclRedOp_t op, const void *const *sources,
                       int source_count, size_t count, void *to);
