// What a kernel's reads of textures and its uses of surfaces share.
#pragma once

#include "texture/objects.h"

// The object behind a handle. A bad one stops the kernel.
const Object *access_open(unsigned long long handle, bool is_surface);

static inline long clamped(long index, long size) {
  return index < 0 ? 0 : index < size ? index : size - 1;
}
