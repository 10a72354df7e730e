// The arrays that textures and surfaces read. Their elements lie row by row, with no padding, in
// ordinary device memory. Layers and a cube's faces are slices.
#pragma once

#include "registry.h"

#include <acc/runtime.h>

enum { MOST_MIPMAP_LEVELS = 18, CUBE_FACES = 6 };

struct accArray {
  struct accChannelFormatDesc format;
  struct accExtent extent; // As given, with 0 for a dimension that it lacks.
  unsigned flags;
  size_t element_bytes;
  size_t width, height, depth; // Each at least 1.
  char *data;
  bool is_level; // Of a mipmapped array, which owns it.
};

struct accMipmappedArray {
  unsigned level_count;
  accArray_t levels[MOST_MIPMAP_LEVELS];
};

static inline accError_t array_check(accArray_const_t array) {
  return registry_has(array, RESOURCE_ARRAY) ? accSuccess : accErrorInvalidResourceHandle;
}

static inline bool span_fits(size_t first, size_t count, size_t size) {
  return first <= size && count <= size - first;
}

// `at` and `extent` are in elements.
static inline bool array_holds(accArray_const_t array, struct accPos at, struct accExtent extent) {
  return span_fits(at.x, extent.width, array->width) &&
         span_fits(at.y, extent.height, array->height) &&
         span_fits(at.z, extent.depth, array->depth);
}

static inline struct accPitchedPtr array_memory(accArray_const_t array) {
  return (struct accPitchedPtr){array->data, array->width * array->element_bytes, array->width,
                                array->height};
}
