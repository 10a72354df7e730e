// Makes, describes and frees arrays.
#include "allocation.h"
#include "array.h"
#include "capture.h"
#include "device.h"
#include "submit.h"
#include "texture/objects.h"

static size_t at_least_one(size_t size) { return size ? size : 1; }

static bool is_within(struct accExtent extent, int width, int height, int depth) {
  return extent.width <= (size_t)width && extent.height <= (size_t)height &&
         extent.depth <= (size_t)depth;
}

static bool is_valid_shape(struct accExtent extent, unsigned flags, const struct accDeviceProp *p) {
  const unsigned known =
      accArrayLayered | accArraySurfaceLoadStore | accArrayCubemap | accArrayTextureGather;
  if (flags & ~known || !extent.width) return false;
  if (flags & accArrayTextureGather)
    return !(flags & (accArrayLayered | accArrayCubemap)) && extent.height &&
           is_within(extent, p->maxTexture2DGather[0], p->maxTexture2DGather[1], 0);
  if (flags & accArrayCubemap) {
    int cubes = flags & accArrayLayered ? p->maxTextureCubemapLayered[1] : 1;
    return extent.width == extent.height && extent.depth && extent.depth % CUBE_FACES == 0 &&
           is_within(extent, p->maxTextureCubemap, p->maxTextureCubemap, cubes * CUBE_FACES);
  }
  const int *most = flags & accArrayLayered ? p->maxTexture2DLayered : p->maxTexture3D;
  if (flags & accArrayLayered) return extent.depth && is_within(extent, most[0], most[1], most[2]);
  if (!extent.depth) return is_within(extent, p->maxTexture2D[0], p->maxTexture2D[1], 0);
  const int *other = p->maxTexture3DAlt;
  return extent.height && (is_within(extent, most[0], most[1], most[2]) ||
                           is_within(extent, other[0], other[1], other[2]));
}

static void destroy(void *start, ResourceKind kind) {
  Resource resource;
  if (registry_take(start, kind, &resource)) allocation_destroy(resource);
}

static void destroy_array(accArray_t array) {
  objects_lose_array(array);
  destroy(array->data, RESOURCE_DEVICE);
  destroy(array, RESOURCE_ARRAY);
}

static accError_t create(void **object, size_t bytes, ResourceKind kind) {
  return allocation_create((Resource){.kind = kind, .size = bytes, .device = device_current()},
                           object);
}

accError_t accMalloc3DArray(accArray_t *array, const struct accChannelFormatDesc *descriptor,
                            struct accExtent extent, unsigned flags) {
  struct accDeviceProp properties;
  Format format;
  TRY(accGetDeviceProperties(&properties, device_current()));
  TRY(format_read(descriptor, &format));
  REQUIRE(array && is_valid_shape(extent, flags, &properties), accErrorInvalidValue);
  TRY(capture_check_unsafe_call());
  void *object, *data;
  TRY(create(&object, sizeof **array, RESOURCE_ARRAY));
  accArray_t made = object;
  *made = (struct accArray){.format = *descriptor,
                            .extent = extent,
                            .flags = flags,
                            .element_bytes = format.bytes,
                            .width = extent.width,
                            .height = at_least_one(extent.height),
                            .depth = at_least_one(extent.depth)};
  accError_t error =
      create(&data, made->width * made->height * made->depth * format.bytes, RESOURCE_DEVICE);
  if (error != accSuccess) {
    destroy(made, RESOURCE_ARRAY);
    return error;
  }
  made->data = data;
  *array = made;
  return accSuccess;
}

accError_t accMallocArray(accArray_t *array, const struct accChannelFormatDesc *format,
                          size_t width, size_t height, unsigned flags) {
  return accMalloc3DArray(array, format, make_accExtent(width, height, 0), flags);
}

static accError_t prepare_to_free(void) {
  TRY(capture_check_unsafe_call());
  return submit_wait_for_device();
}

accError_t accFreeArray(accArray_t array) {
  if (!array) return error_record(device_check_current());
  TRY(array_check(array));
  REQUIRE(!array->is_level, accErrorInvalidValue);
  TRY(prepare_to_free());
  destroy_array(array);
  return accSuccess;
}

accError_t accArrayGetInfo(struct accChannelFormatDesc *format, struct accExtent *extent,
                           unsigned *flags, accArray_t array) {
  TRY(array_check(array));
  if (format) *format = array->format;
  if (extent) *extent = array->extent;
  if (flags) *flags = array->flags;
  return accSuccess;
}

accError_t accGetChannelDesc(struct accChannelFormatDesc *format, accArray_const_t array) {
  REQUIRE(format, accErrorInvalidValue);
  return accArrayGetInfo(format, NULL, NULL, (accArray_t)array);
}

// ---- Mipmapped arrays ----

static void destroy_levels(accMipmappedArray_t mipmap) {
  for (unsigned i = 0; i < mipmap->level_count; i++) destroy_array(mipmap->levels[i]);
  destroy(mipmap, RESOURCE_MIPMAPPED_ARRAY);
}

static size_t halved(size_t size) { return size ? at_least_one(size / 2) : 0; }

// Fails after the level with one element. Layers and faces are not halved.
static bool go_to_next_level(struct accExtent *extent, unsigned flags) {
  bool has_depth = !(flags & (accArrayLayered | accArrayCubemap));
  if (extent->width <= 1 && extent->height <= 1 && (extent->depth <= 1 || !has_depth)) return false;
  *extent = make_accExtent(halved(extent->width), halved(extent->height),
                           has_depth ? halved(extent->depth) : extent->depth);
  return true;
}

accError_t accMallocMipmappedArray(accMipmappedArray_t *mipmap,
                                   const struct accChannelFormatDesc *format,
                                   struct accExtent extent, unsigned levels, unsigned flags) {
  REQUIRE(mipmap, accErrorInvalidValue);
  void *object;
  TRY(create(&object, sizeof **mipmap, RESOURCE_MIPMAPPED_ARRAY));
  accMipmappedArray_t made = object;
  do {
    accError_t error = accMalloc3DArray(&made->levels[made->level_count], format, extent, flags);
    if (error != accSuccess) {
      destroy_levels(made);
      return error;
    }
    made->levels[made->level_count++]->is_level = true;
  } while (made->level_count < levels && go_to_next_level(&extent, flags));
  *mipmap = made;
  return accSuccess;
}

accError_t accGetMipmappedArrayLevel(accArray_t *array, accMipmappedArray_const_t mipmap,
                                     unsigned level) {
  REQUIRE(registry_has(mipmap, RESOURCE_MIPMAPPED_ARRAY), accErrorInvalidResourceHandle);
  REQUIRE(array && level < mipmap->level_count, accErrorInvalidValue);
  *array = mipmap->levels[level];
  return accSuccess;
}

accError_t accFreeMipmappedArray(accMipmappedArray_t mipmap) {
  if (!mipmap) return error_record(device_check_current());
  REQUIRE(registry_has(mipmap, RESOURCE_MIPMAPPED_ARRAY), accErrorInvalidResourceHandle);
  TRY(prepare_to_free());
  destroy_levels(mipmap);
  return accSuccess;
}
