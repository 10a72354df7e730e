#include "texture/access.h"

#include "engine/fault.h"

#include <acc/cpu/textures/library.h>

#include <stdio.h>
#include <stdlib.h>

_Noreturn static void stop(const char *reason, unsigned long long handle, accError_t error) {
  if (!in_kernel()) {
    fprintf(stderr, "acc: texture or surface %llu: %s\n", handle, reason);
    abort();
  }
  fault_report(NULL, "texture or surface %llu: %s", handle, reason);
  fault_stop(error);
}

const Object *access_open(unsigned long long handle, bool is_surface) {
  const Object *object = objects_find(handle, is_surface);
  if (!object)
    stop("there is no such object; create or bind it before the launch", handle,
         accErrorIllegalAddress);
  if (object->has_lost_array) stop("its array has been freed", handle, accErrorIllegalAddress);
  return object;
}

void *accCpuFindInSurface(unsigned long long surface, int x, int y, int z, int bytes,
                          int boundary) {
  const Object *object = access_open(surface, true);
  const Image *image = &object->levels[0];
  long places = (long)image->pitch / bytes;
  if (x % bytes)
    stop("x counts bytes, and must be a multiple of the value's size", surface,
         accErrorMisalignedAddress);
  long column = clamped(x / bytes, places), row = clamped(y, image->size[1]),
       slice = clamped(z, image->size[2]);
  bool is_inside = places && column == x / bytes && row == y && slice == z;
  if (!is_inside && boundary == accBoundaryModeTrap)
    stop("the access is outside the array", surface, accErrorIllegalAddress);
  if (!is_inside && (boundary == accBoundaryModeZero || !places)) return NULL;
  return image->data + slice * image->slice + row * image->pitch + column * bytes;
}
