/* acc::BlockShuffle: a block shifts or rotates items between its threads. */
#ifndef ACC_COLLECTIVES_BLOCK_SHUFFLE_H
#define ACC_COLLECTIVES_BLOCK_SHUFFLE_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_block_shuffle)

#include <acc/detail/end.h>

#endif
