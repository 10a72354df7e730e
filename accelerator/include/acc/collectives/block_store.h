/* acc::BlockStore: a block writes a tile of memory, several items a thread. */
#ifndef ACC_COLLECTIVES_BLOCK_STORE_H
#define ACC_COLLECTIVES_BLOCK_STORE_H

#include <acc/collectives/types.h>

#ifdef ACC_BACKEND_CUDA
#include <cub/block/block_store.cuh>
#elif defined(ACC_KERNEL_SOURCE)
#include <acc/cpu/collectives/block_transfer.h>
#endif

#endif
