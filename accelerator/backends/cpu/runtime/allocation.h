// Gets the bytes behind every kind of allocation, array, stream and event.
#pragma once

#include "registry.h"

#include <acc/runtime.h>

// Allocates `resource.size` zeroed bytes and registers them as `resource`. A size of 0 gives NULL.
accError_t allocation_create(Resource resource, void **pointer);

// Frees the bytes, if they are ours, of a resource that has left the registry.
void allocation_destroy(Resource resource);

// The device's memory that is not in use.
size_t allocation_free_bytes(int device);
