/* acc::CachingDeviceAllocator: device memory in sizes that are powers of a factor, kept for
 * reuse when it is freed. Its stream may have a freed block again at once, and another stream
 * when the work before the free is done. Threads may share one allocator. */
#ifndef ACC_COLLECTIVES_ALLOCATOR_H
#define ACC_COLLECTIVES_ALLOCATOR_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_allocator)

#include <acc/detail/end.h>

#endif
