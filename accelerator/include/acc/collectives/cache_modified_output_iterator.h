/* acc::CacheModifiedOutputIterator: a pointer that writes with ThreadStore. */
#ifndef ACC_COLLECTIVES_CACHE_MODIFIED_OUTPUT_ITERATOR_H
#define ACC_COLLECTIVES_CACHE_MODIFIED_OUTPUT_ITERATOR_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_cache_modified_output_iterator)

#include <acc/detail/end.h>

#endif
