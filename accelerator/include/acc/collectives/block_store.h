/* acc::BlockStore: a block writes a tile of memory, several items a thread.
 * StoreDirectBlocked, StoreDirectStriped and StoreDirectWarpStriped write one thread's share. */
#ifndef ACC_COLLECTIVES_BLOCK_STORE_H
#define ACC_COLLECTIVES_BLOCK_STORE_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_block_store)

#include <acc/detail/end.h>

#endif
