/* acc::ThreadLoad: reads one item, with a CacheLoadModifier that says which caches may serve it. */
#ifndef ACC_COLLECTIVES_THREAD_LOAD_H
#define ACC_COLLECTIVES_THREAD_LOAD_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_thread_load)

#include <acc/detail/end.h>

#endif
