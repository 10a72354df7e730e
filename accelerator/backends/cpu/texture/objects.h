// Texture and surface objects. A handle is a small number, as on a GPU.
#pragma once

#include "array.h"
#include "texture/format.h"

// One level of a mipmapped array, or all of any other resource.
typedef struct {
  char *data;
  long size[3]; // In texels. The last counts layers and faces too.
  size_t pitch, slice;
  accArray_const_t array; // NULL for linear and pitched memory.
} Image;

typedef struct {
  unsigned long long handle;
  bool is_surface, has_view, has_lost_array;
  int device;
  Format format;
  unsigned level_count;
  Image levels[MOST_MIPMAP_LEVELS];
  struct accResourceDesc resource;
  struct accTextureDesc settings;
  struct accResourceViewDesc view;
} Object;

// NULL unless the handle is that of a live object of this kind. It takes no lock.
const Object *objects_find(unsigned long long handle, bool is_surface);

// Marks the objects over an array that is being freed.
void objects_lose_array(accArray_const_t array);

// Destroys the device's objects.
void objects_restore(int device);
