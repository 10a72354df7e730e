#include "texture/objects.h"

#include "device.h"
#include "submit.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

// A handle is a slot and a generation, so that an old one does not name the slot's next object.
enum { MOST_OBJECTS = 1 << 20, GENERATIONS = 1 << 11 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Object *_Atomic objects[MOST_OBJECTS]; // 0 is no slot.
static size_t first_free = 1, end_of_used = 1, made_count;

const Object *objects_find(unsigned long long handle, bool is_surface) {
  const Object *object = objects[handle % MOST_OBJECTS];
  return object && object->handle == handle && object->is_surface == is_surface ? object : NULL;
}

static accError_t add_object(const Object *described, unsigned long long *handle) {
  Object *object = malloc(sizeof *object);
  if (!object) return accErrorMemoryAllocation;
  *object = *described;
  pthread_mutex_lock(&lock);
  while (first_free < MOST_OBJECTS && objects[first_free]) first_free++;
  bool has_room = first_free < MOST_OBJECTS;
  if (has_room) {
    *handle = object->handle = made_count++ % GENERATIONS * MOST_OBJECTS + first_free;
    objects[first_free++] = object;
  }
  if (end_of_used < first_free) end_of_used = first_free;
  pthread_mutex_unlock(&lock);
  if (!has_room) free(object);
  return has_room ? accSuccess : accErrorMemoryAllocation;
}

static void remove_object(size_t slot) {
  pthread_mutex_lock(&lock);
  free(atomic_exchange(&objects[slot], NULL));
  if (first_free > slot) first_free = slot;
  pthread_mutex_unlock(&lock);
}

void objects_lose_array(accArray_const_t array) {
  pthread_mutex_lock(&lock);
  for (size_t slot = 1; slot < end_of_used; slot++) {
    Object *object = objects[slot];
    for (unsigned i = 0; object && i < object->level_count; i++)
      if (object->levels[i].array == array) object->has_lost_array = true;
  }
  pthread_mutex_unlock(&lock);
}

void objects_restore(int device) {
  for (size_t slot = 1; slot < end_of_used; slot++) {
    const Object *object = objects[slot];
    if (object && object->device == device) remove_object(slot);
  }
}

// ---- Resources ----

static accError_t add_level(Object *object, accArray_const_t array) {
  TRY(array_check(array));
  size_t pitch = array_memory(array).pitch;
  object->levels[object->level_count++] =
      (Image){array->data,
              {(long)array->width, (long)array->height, (long)array->depth},
              pitch,
              pitch * array->height,
              array};
  return format_read(&array->format, &object->format);
}

// How many bytes from `start` on are known to be readable. It fails for a start that a GPU would
// refuse. Memory that we did not allocate, such as a __device__ array, has no known alignment.
static bool find_readable(const char *start, size_t *bytes) {
  Resource owner;
  *bytes = SIZE_MAX;
  if (!registry_find(start, 1, RESOURCE_ALLOCATED, &owner)) return start;
  *bytes = owner.size - (size_t)(start - owner.base);
  return (uintptr_t)start % DEVICE_PITCH_ALIGNMENT == 0;
}

static accError_t read_linear(Object *object) {
  char *start = object->resource.res.linear.devPtr;
  size_t bytes = object->resource.res.linear.sizeInBytes, readable;
  Format format;
  TRY(format_read(&object->resource.res.linear.desc, &format));
  if (!find_readable(start, &readable) || !bytes || bytes / format.bytes > DEVICE_MAX_LINEAR_TEXELS)
    return accErrorInvalidValue;
  size_t texels = (bytes < readable ? bytes : readable) / format.bytes;
  object->format = format;
  object->levels[object->level_count++] = (Image){start, {(long)texels, 1, 1}, 0, 0, NULL};
  return accSuccess;
}

static accError_t read_pitched(Object *object) {
  struct accDeviceProp properties;
  TRY(accGetDeviceProperties(&properties, object->device));
  TRY(format_read(&object->resource.res.pitch2D.desc, &object->format));
  const int *most = properties.maxTexture2DLinear;
  char *start = object->resource.res.pitch2D.devPtr;
  size_t width = object->resource.res.pitch2D.width, height = object->resource.res.pitch2D.height;
  size_t pitch = object->resource.res.pitch2D.pitchInBytes, readable;
  if (!find_readable(start, &readable) || !width || !height || width > (size_t)most[0] ||
      height > (size_t)most[1] || pitch > (size_t)most[2] ||
      pitch % DEVICE_TEXTURE_PITCH_ALIGNMENT || width * object->format.bytes > pitch ||
      (height - 1) * pitch + width * object->format.bytes > readable)
    return accErrorInvalidValue;
  object->levels[object->level_count++] =
      (Image){start, {(long)width, (long)height, 1}, pitch, 0, NULL};
  return accSuccess;
}

static accError_t read_resource(Object *object) {
  const struct accResourceDesc *resource = &object->resource;
  switch (resource->resType) {
  case accResourceTypeArray: return add_level(object, resource->res.array.array);
  case accResourceTypeLinear: return read_linear(object);
  case accResourceTypePitch2D: return read_pitched(object);
  case accResourceTypeMipmappedArray: break;
  default: return accErrorInvalidValue;
  }
  accMipmappedArray_const_t mipmap = resource->res.mipmap.mipmap;
  if (!registry_has(mipmap, RESOURCE_MIPMAPPED_ARRAY)) return accErrorInvalidResourceHandle;
  for (unsigned i = 0; i < mipmap->level_count; i++) TRY(add_level(object, mipmap->levels[i]));
  return accSuccess;
}

// A view gives an array's texels another type, and leaves out levels and layers.
static bool apply_view(Object *object) {
  const struct accResourceViewDesc *view = &object->view;
  const struct accResourceDesc *resource = &object->resource;
  if (resource->resType > accResourceTypeMipmappedArray) return false;
  accArray_const_t array = resource->resType == accResourceTypeArray
                               ? resource->res.array.array
                               : resource->res.mipmap.mipmap->levels[0];
  size_t slices_a_layer = array->flags & accArrayCubemap ? CUBE_FACES : 1;
  size_t layers = array->flags & accArrayLayered ? array->depth / slices_a_layer : 1;
  if (!format_of_view(view->format, &object->format) ||
      object->format.bytes != array->element_bytes || view->width != array->width ||
      view->firstMipmapLevel > view->lastMipmapLevel ||
      view->lastMipmapLevel >= object->level_count || view->firstLayer > view->lastLayer ||
      view->lastLayer >= layers)
    return false;
  object->level_count = view->lastMipmapLevel - view->firstMipmapLevel + 1;
  for (unsigned i = 0; i < object->level_count; i++) {
    Image *image = &object->levels[i];
    *image = object->levels[view->firstMipmapLevel + i];
    if (!(array->flags & accArrayLayered)) continue;
    image->data += view->firstLayer * slices_a_layer * image->slice;
    image->size[2] = (long)((view->lastLayer - view->firstLayer + 1) * slices_a_layer);
  }
  return true;
}

static accError_t check_settings(const Object *object) {
  const struct accTextureDesc *settings = &object->settings;
  const Format *format = &object->format;
  for (int axis = 0; axis < 3; axis++)
    if ((unsigned)settings->addressMode[axis] > accAddressModeBorder) return accErrorInvalidValue;
  if ((unsigned)settings->filterMode > accFilterModeLinear ||
      (unsigned)settings->mipmapFilterMode > accFilterModeLinear ||
      (unsigned)settings->readMode > accReadModeNormalizedFloat)
    return accErrorInvalidValue;
  bool normalizes = settings->readMode == accReadModeNormalizedFloat;
  if (normalizes && (format->channel_bytes == 4 || format->number == NUMBER_REAL))
    return accErrorInvalidNormSetting;
  bool gives_floats = normalizes || format->is_normalized || format->number == NUMBER_REAL;
  bool filters = settings->filterMode == accFilterModeLinear ||
                 (settings->mipmapFilterMode == accFilterModeLinear && object->level_count > 1);
  return filters && !gives_floats ? accErrorInvalidFilterSetting : accSuccess;
}

// ---- The functions ----

accError_t accCreateTextureObject(accTextureObject_t *texture,
                                  const struct accResourceDesc *resource,
                                  const struct accTextureDesc *settings,
                                  const struct accResourceViewDesc *view) {
  TRY(device_check_current());
  REQUIRE(texture && resource && settings, accErrorInvalidValue);
  Object object = {
      .device = device_current(), .resource = *resource, .settings = *settings, .has_view = view};
  if (view) object.view = *view;
  TRY(read_resource(&object));
  REQUIRE(!view || apply_view(&object), accErrorInvalidValue);
  TRY(check_settings(&object));
  object.format.is_normalized |= settings->readMode == accReadModeNormalizedFloat;
  return error_record(add_object(&object, texture));
}

accError_t accCreateSurfaceObject(accSurfaceObject_t *surface,
                                  const struct accResourceDesc *resource) {
  TRY(device_check_current());
  REQUIRE(surface && resource && resource->resType == accResourceTypeArray, accErrorInvalidValue);
  Object object = {.is_surface = true, .device = device_current(), .resource = *resource};
  TRY(add_level(&object, resource->res.array.array));
  return error_record(add_object(&object, surface));
}

static accError_t destroy(unsigned long long handle, bool is_surface) {
  TRY(submit_wait_for_device());
  if (!handle) return accSuccess;
  REQUIRE(objects_find(handle, is_surface), accErrorInvalidValue);
  remove_object(handle % MOST_OBJECTS);
  return accSuccess;
}

accError_t accDestroyTextureObject(accTextureObject_t texture) { return destroy(texture, false); }
accError_t accDestroySurfaceObject(accSurfaceObject_t surface) { return destroy(surface, true); }

static accError_t get_resource(struct accResourceDesc *resource, const Object *object) {
  REQUIRE(resource && object, accErrorInvalidValue);
  *resource = object->resource;
  return accSuccess;
}

accError_t accGetTextureObjectResourceDesc(struct accResourceDesc *resource,
                                           accTextureObject_t texture) {
  return get_resource(resource, objects_find(texture, false));
}

accError_t accGetSurfaceObjectResourceDesc(struct accResourceDesc *resource,
                                           accSurfaceObject_t surface) {
  return get_resource(resource, objects_find(surface, true));
}

accError_t accGetTextureObjectTextureDesc(struct accTextureDesc *settings,
                                          accTextureObject_t texture) {
  const Object *object = objects_find(texture, false);
  REQUIRE(settings && object, accErrorInvalidValue);
  *settings = object->settings;
  return accSuccess;
}

accError_t accGetTextureObjectResourceViewDesc(struct accResourceViewDesc *view,
                                               accTextureObject_t texture) {
  const Object *object = objects_find(texture, false);
  REQUIRE(view && object && object->has_view, accErrorInvalidValue);
  *view = object->view;
  return accSuccess;
}
