/* acc::BlockRadixSort: a block sorts numbers, or numbers and values, by a range of their bits.
 * Equal keys keep their order. */
#ifndef ACC_COLLECTIVES_BLOCK_RADIX_SORT_H
#define ACC_COLLECTIVES_BLOCK_RADIX_SORT_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_block_radix_sort)

#include <acc/detail/end.h>

#endif
