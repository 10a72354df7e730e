// Gets the bytes behind every kind of allocation, stream and event. free() releases them.
#pragma once

#include "registry.h"

#include <acc/runtime.h>

// Allocates `resource.size` bytes and registers them as `resource`. No bytes give NULL.
accError_t allocation_create(Resource resource, void **pointer);

// The device's memory that is not in use.
size_t allocation_free_bytes(int device);
