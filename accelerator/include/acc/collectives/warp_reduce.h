/* acc::WarpReduce: combines the values of a warp, or of segments of it, in the first lane. */
#ifndef ACC_COLLECTIVES_WARP_REDUCE_H
#define ACC_COLLECTIVES_WARP_REDUCE_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_warp_reduce)

#include <acc/detail/end.h>

#endif
