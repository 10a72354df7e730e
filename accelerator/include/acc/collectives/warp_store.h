/* acc::WarpStore: a warp writes a tile of memory, several items a lane. */
#ifndef ACC_COLLECTIVES_WARP_STORE_H
#define ACC_COLLECTIVES_WARP_STORE_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_warp_store)

#include <acc/detail/end.h>

#endif
