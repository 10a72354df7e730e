/* acc::BlockReduce: combines the values of a block. Only its first thread gets the result. */
#ifndef ACC_COLLECTIVES_BLOCK_REDUCE_H
#define ACC_COLLECTIVES_BLOCK_REDUCE_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_block_reduce)

#include <acc/detail/end.h>

#endif
