/* acc::WarpLoad: a warp reads a tile of memory, several items a lane. */
#ifndef ACC_COLLECTIVES_WARP_LOAD_H
#define ACC_COLLECTIVES_WARP_LOAD_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_warp_load)

#include <acc/detail/end.h>

#endif
