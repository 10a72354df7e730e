/* acc::WarpReduce: combines the values of a warp, or of segments of it, in the first lane. */
#ifndef ACC_COLLECTIVES_WARP_REDUCE_H
#define ACC_COLLECTIVES_WARP_REDUCE_H

#include <acc/collectives/types.h>

#ifdef ACC_BACKEND_CUDA
#include <cub/warp/warp_reduce.cuh>
#elif defined(ACC_KERNEL_SOURCE)
#include <acc/cpu/collectives/warp.h>
#endif

#endif
