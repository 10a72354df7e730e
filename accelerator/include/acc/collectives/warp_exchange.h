/* acc::WarpExchange: a warp deals its items out anew: blocked, striped, or to given ranks. */
#ifndef ACC_COLLECTIVES_WARP_EXCHANGE_H
#define ACC_COLLECTIVES_WARP_EXCHANGE_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_warp_exchange)

#include <acc/detail/end.h>

#endif
