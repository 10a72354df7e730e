/* acc::ArgIndexInputIterator: gives each item of another iterator as a KeyValuePair of its index
 * and its value. */
#ifndef ACC_COLLECTIVES_ARG_INDEX_INPUT_ITERATOR_H
#define ACC_COLLECTIVES_ARG_INDEX_INPUT_ITERATOR_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_arg_index_input_iterator)

#include <acc/detail/end.h>

#endif
