/* acc::CacheModifiedInputIterator: a pointer that reads with ThreadLoad. */
#ifndef ACC_COLLECTIVES_CACHE_MODIFIED_INPUT_ITERATOR_H
#define ACC_COLLECTIVES_CACHE_MODIFIED_INPUT_ITERATOR_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_cache_modified_input_iterator)

#include <acc/detail/end.h>

#endif
