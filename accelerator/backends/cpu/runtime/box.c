#include "box.h"

#include "observer.h"

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

struct accExtent make_accExtent(size_t width, size_t height, size_t depth) {
  return (struct accExtent){width, height, depth};
}

struct accPos make_accPos(size_t x, size_t y, size_t z) { return (struct accPos){x, y, z}; }

struct accPitchedPtr make_accPitchedPtr(void *pointer, size_t pitch, size_t width, size_t height) {
  return (struct accPitchedPtr){pointer, pitch, width, height};
}

bool extent_is_empty(struct accExtent extent) {
  return extent.width == 0 || extent.height == 0 || extent.depth == 0;
}

// The distance from the box's start to `at`. Fails if that does not fit.
static bool find_offset(const Box *box, struct accPos at, size_t *offset) {
  size_t rows, slices;
  return !__builtin_mul_overflow(at.y, box->pitch, &rows) &&
         !__builtin_mul_overflow(at.z, box->slice, &slices) &&
         !__builtin_add_overflow(rows, slices, offset) &&
         !__builtin_add_overflow(*offset, at.x, offset) && *offset <= PTRDIFF_MAX;
}

bool box_locate(struct accPitchedPtr memory, struct accPos at, struct accExtent extent, Box *box) {
  *box = (Box){.start = memory.ptr, .pitch = memory.pitch};
  struct accPos end = {at.x + extent.width, at.y + extent.height - 1, at.z + extent.depth - 1};
  if (!memory.ptr || end.x < at.x || end.y < at.y || end.z < at.z) return false;
  bool is_in_first_row = !end.y && !end.z;
  if (!is_in_first_row && end.x > memory.pitch) return false;
  if (end.z &&
      (end.y >= memory.ysize || __builtin_mul_overflow(memory.pitch, memory.ysize, &box->slice)))
    return false;
  size_t first, last;
  if (!find_offset(box, at, &first) || !find_offset(box, end, &last)) return false;
  box->start += first;
  Resource owner;
  if (!registry_find(memory.ptr, 1, RESOURCE_ALLOCATED | RESOURCE_REGISTERED, &owner)) return true;
  box->memory = owner.kind;
  if (owner.kind == RESOURCE_REGISTERED ||
      last <= owner.size - (size_t)((char *)memory.ptr - owner.base))
    return true;
  if (observer) observer->refuse_overrun(memory.ptr, last);
  return false;
}

bool box_is_live(const Box *box) {
  if (box->memory != RESOURCE_NONE)
    return registry_find(box->start, 1, box->memory, &(Resource){0});
  char *page = box->start - (uintptr_t)box->start % (uintptr_t)getpagesize();
  return msync(page, 1, MS_ASYNC) == 0; // It fails for a page that is not mapped.
}
