// Memory pools, for the functions that free memory.
#pragma once

#include <acc/runtime.h>

// Tells `pool` that `bytes` of its memory were freed.
void pool_release(accMemPool_t pool, size_t bytes);
