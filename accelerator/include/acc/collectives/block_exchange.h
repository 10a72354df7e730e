/* acc::BlockExchange: a block deals its items out anew: blocked, striped, or to given ranks. */
#ifndef ACC_COLLECTIVES_BLOCK_EXCHANGE_H
#define ACC_COLLECTIVES_BLOCK_EXCHANGE_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_block_exchange)

#include <acc/detail/end.h>

#endif
