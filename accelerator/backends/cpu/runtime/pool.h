// Keeps the counters of memory pools, for the functions that allocate and free.
#pragma once

#include "registry.h"

#include <acc/runtime.h>

// Allocates `bytes` as the pool's, if it is live and its limit allows.
accError_t pool_allocate(accMemPool_t pool, size_t bytes, void **pointer);

// Tells the resource's pool, if it has one, that it was freed.
void pool_release(const Resource *resource);
