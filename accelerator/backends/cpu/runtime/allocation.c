// Device memory is the C heap, so sanitizers and debuggers understand it.
#include "allocation.h"

#include "device.h"
#include "observer.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
  ALIGNMENT = DEVICE_PITCH_ALIGNMENT, // What textures need.
  PADDING = 512,
  LARGE = 4 << 20,
  VERY_LARGE = 64 << 20,
};

extern void __asan_init(void) __attribute__((weak));

// A GPU allocates in steps, so a kernel that runs a little past its array harms nothing there.
// Padding keeps that from corrupting the heap here. Under ASan there is none, and it is reported.
static size_t padded_size(const Resource *resource) {
  bool exact = __asan_init || !(resource->kind & RESOURCE_ALLOCATED);
  return resource->size + (exact ? 0 : PADDING);
}

// Gives `advice` about the whole pages within a large block.
static void advise_pages(const char *base, size_t size, int advice) {
  if (size < LARGE) return;
  uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
  uintptr_t start = ((uintptr_t)base + page - 1) & ~(page - 1);
  madvise((void *)start, ((uintptr_t)base + size - start) & ~(page - 1), advice);
}

// CUDA does not promise it, but new memory is zero in practice, and programs rely on that. The
// pages of a very large block are dropped rather than written, so that they cost nothing until they
// are used.
static void clear(char *base, size_t size) {
  size_t page = (size_t)sysconf(_SC_PAGESIZE);
  size_t head = -(uintptr_t)base % page, tail = ((uintptr_t)base + size) % page;
  if (size >= VERY_LARGE && madvise(base + head, size - head - tail, MADV_DONTNEED) == 0) {
    memset(base, 0, head);
    memset(base + size - tail, 0, tail);
  } else {
    memset(base, 0, size);
  }
}

static void *allocate_from_heap(const Resource *resource) {
  size_t size = padded_size(resource);
  void *base;
  if (posix_memalign(&base, ALIGNMENT, size) != 0) return NULL;
  // Huge pages take most of the page faults out of the first pass over a large array.
  advise_pages(base, size, MADV_HUGEPAGE);
  clear(base, size);
  return base;
}

size_t allocation_free_bytes(int device) {
  size_t total = settings_total_memory(), used = registry_device_bytes(device);
  return used < total ? total - used : 0;
}

accError_t allocation_create(Resource resource, void **pointer) {
  TRY(device_check_current());
  REQUIRE(pointer, accErrorInvalidValue);
  *pointer = NULL;
  if (resource.size == 0) return accSuccess;
  REQUIRE(resource.size <= allocation_free_bytes(resource.device), accErrorMemoryAllocation);

  bool is_observed = observer && (resource.kind & RESOURCE_ALLOCATED);
  resource.base = is_observed ? observer->allocate(&resource) : allocate_from_heap(&resource);
  REQUIRE(resource.base, accErrorMemoryAllocation);
  if (!registry_add(resource)) {
    allocation_destroy(resource);
    return error_record(accErrorMemoryAllocation);
  }
  *pointer = resource.base;
  return accSuccess;
}

// A large block's pages are given back first. glibc often cannot reuse a freed block for an aligned
// one of the same size, so a loop that allocates and frees would keep many of them resident.
void allocation_destroy(Resource resource) {
  if (observer && observer->release(&resource)) return;
  if (resource.kind == RESOURCE_REGISTERED) return;
  advise_pages(resource.base, resource.size, MADV_DONTNEED);
  free(resource.base);
}
