/* acc::BlockDiscontinuity: a block flags the first or last item of each run in its tile. */
#ifndef ACC_COLLECTIVES_BLOCK_DISCONTINUITY_H
#define ACC_COLLECTIVES_BLOCK_DISCONTINUITY_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_block_discontinuity)

#include <acc/detail/end.h>

#endif
