/* acc::ThreadStore: writes one item, with a CacheStoreModifier that says which caches may hold
 * it. */
#ifndef ACC_COLLECTIVES_THREAD_STORE_H
#define ACC_COLLECTIVES_THREAD_STORE_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_thread_store)

#include <acc/detail/end.h>

#endif
