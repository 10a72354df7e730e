/* acc::BlockRunLengthDecode: a block expands runs, each a value and a length, one window at a
 * time. */
#ifndef ACC_COLLECTIVES_BLOCK_RUN_LENGTH_DECODE_H
#define ACC_COLLECTIVES_BLOCK_RUN_LENGTH_DECODE_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_block_run_length_decode)

#include <acc/detail/end.h>

#endif
