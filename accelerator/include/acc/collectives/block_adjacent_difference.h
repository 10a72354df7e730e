/* acc::BlockAdjacentDifference: each item of a block less its left or right neighbour. */
#ifndef ACC_COLLECTIVES_BLOCK_ADJACENT_DIFFERENCE_H
#define ACC_COLLECTIVES_BLOCK_ADJACENT_DIFFERENCE_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_block_adjacent_difference)

#include <acc/detail/end.h>

#endif
