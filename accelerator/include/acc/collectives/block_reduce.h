/* acc::BlockReduce: combines the values of a block. Only its first thread gets the result. */
#ifndef ACC_COLLECTIVES_BLOCK_REDUCE_H
#define ACC_COLLECTIVES_BLOCK_REDUCE_H

#include <acc/collectives/types.h>

#ifdef ACC_BACKEND_CUDA
#include <cub/block/block_reduce.cuh>
#elif defined(ACC_KERNEL_SOURCE)
#include <acc/cpu/collectives/block_reduce.h>
#endif

#endif
