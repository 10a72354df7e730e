/* acc::BlockHistogram: a block counts its items, each of which is the number of a bin. */
#ifndef ACC_COLLECTIVES_BLOCK_HISTOGRAM_H
#define ACC_COLLECTIVES_BLOCK_HISTOGRAM_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_block_histogram)

#include <acc/detail/end.h>

#endif
