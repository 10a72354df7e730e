/* acc::BlockMergeSort: a block sorts its keys, or keys and values, by a comparison. */
#ifndef ACC_COLLECTIVES_BLOCK_MERGE_SORT_H
#define ACC_COLLECTIVES_BLOCK_MERGE_SORT_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_block_merge_sort)

#include <acc/detail/end.h>

#endif
