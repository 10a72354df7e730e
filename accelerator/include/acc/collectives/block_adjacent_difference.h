/* acc::BlockAdjacentDifference: each item of a block less its left or right neighbour. */
#ifndef ACC_COLLECTIVES_BLOCK_ADJACENT_DIFFERENCE_H
#define ACC_COLLECTIVES_BLOCK_ADJACENT_DIFFERENCE_H

#include <acc/collectives/types.h>

#ifdef ACC_BACKEND_CUDA
#include <cub/block/block_adjacent_difference.cuh>
#elif defined(ACC_KERNEL_SOURCE)
#include <acc/cpu/collectives/block_adjacent_difference.h>
#endif

#endif
