/* acc::BlockLoad: a block reads a tile of memory, several items a thread.
 * LoadDirectBlocked, LoadDirectStriped and LoadDirectWarpStriped read one thread's share. */
#ifndef ACC_COLLECTIVES_BLOCK_LOAD_H
#define ACC_COLLECTIVES_BLOCK_LOAD_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_block_load)

#include <acc/detail/end.h>

#endif
