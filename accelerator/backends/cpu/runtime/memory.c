// The kinds of memory. All are the same heap here, but each keeps the rules of its kind, so that a
// program that frees or queries the wrong one learns of it as it would on a GPU.
#include "allocation.h"
#include "capture.h"
#include "graph_memory.h"
#include "module.h"
#include "observer.h"
#include "pool.h"
#include "stream.h"
#include "submit.h"
#include "symbol.h"

#include <acc/cpu/for_libraries.h>

static accError_t allocate(void **pointer, size_t bytes, ResourceKind kind, unsigned flags) {
  TRY(capture_check_unsafe_call());
  Resource resource = {.kind = kind, .size = bytes, .device = device_current(), .flags = flags};
  return allocation_create(resource, pointer);
}

// Work that was submitted before may still use the memory, so this waits for it, as CUDA does.
static accError_t release(void *pointer, unsigned kinds) {
  Resource resource;
  TRY(device_check_current());
  if (!pointer) return accSuccess;
  TRY(capture_check_unsafe_call());
  TRY(submit_wait_for_device());
  GraphMemory *of_graph = kinds == RESOURCE_FREEABLE ? graph_memory_find(pointer) : NULL;
  if (of_graph) return error_record(graph_memory_free(of_graph));
  REQUIRE(registry_take(pointer, kinds, &resource), accErrorInvalidValue);
  pool_release(&resource);
  allocation_destroy(resource);
  return accSuccess;
}

// ---- Device memory ----

accError_t accMalloc(void **pointer, size_t bytes) {
  return allocate(pointer, bytes, RESOURCE_DEVICE, 0);
}

accError_t accMallocPitch(void **pointer, size_t *pitch, size_t width, size_t height) {
  const size_t mask = DEVICE_PITCH_ALIGNMENT - 1;
  size_t padded = (width + mask) & ~mask, bytes;
  REQUIRE(pitch, accErrorInvalidValue);
  REQUIRE(padded >= width && !__builtin_mul_overflow(padded, height, &bytes),
          accErrorMemoryAllocation);
  *pitch = padded;
  return accMalloc(pointer, bytes);
}

accError_t accMalloc3D(struct accPitchedPtr *pointer, struct accExtent extent) {
  size_t rows;
  REQUIRE(pointer, accErrorInvalidValue);
  REQUIRE(!__builtin_mul_overflow(extent.height, extent.depth, &rows), accErrorMemoryAllocation);
  pointer->xsize = extent.width;
  pointer->ysize = extent.height;
  return accMallocPitch(&pointer->ptr, &pointer->pitch, extent.width, rows);
}

accError_t accFree(void *pointer) { return release(pointer, RESOURCE_FREEABLE); }

accError_t accMemGetInfo(size_t *freeBytes, size_t *totalBytes) {
  TRY(device_check_current());
  if (freeBytes) *freeBytes = allocation_free_bytes(device_current());
  if (totalBytes) *totalBytes = settings_total_memory();
  return accSuccess;
}

// ---- Host memory ----

accError_t accHostAlloc(void **pointer, size_t bytes, unsigned flags) {
  const unsigned known = accHostAllocPortable | accHostAllocMapped | accHostAllocWriteCombined;
  REQUIRE(!(flags & ~known), accErrorInvalidValue);
  return allocate(pointer, bytes, RESOURCE_PINNED, flags);
}

accError_t accMallocHost(void **pointer, size_t bytes) {
  return accHostAlloc(pointer, bytes, accHostAllocDefault);
}

accError_t accFreeHost(void *pointer) { return release(pointer, RESOURCE_PINNED); }

accError_t accHostRegister(void *pointer, size_t bytes, unsigned flags) {
  const unsigned known = accHostRegisterPortable | accHostRegisterMapped | accHostRegisterIoMemory |
                         accHostRegisterReadOnly;
  Resource other;
  TRY(device_check_current());
  REQUIRE(pointer && bytes && !(flags & ~known), accErrorInvalidValue);
  REQUIRE(!registry_find(pointer, bytes, RESOURCE_ALLOCATED, &other), accErrorInvalidValue);
  Resource resource = {.base = pointer,
                       .size = bytes,
                       .kind = RESOURCE_REGISTERED,
                       .device = device_current(),
                       .flags = flags};
  REQUIRE(registry_add(resource), accErrorHostMemoryAlreadyRegistered);
  if (observer) observer->adopt(&resource);
  return accSuccess;
}

accError_t accHostUnregister(void *pointer) {
  Resource resource;
  TRY(device_check_current());
  REQUIRE(pointer, accErrorInvalidValue);
  REQUIRE(registry_take(pointer, RESOURCE_REGISTERED, &resource), accErrorHostMemoryNotRegistered);
  allocation_destroy(resource);
  return accSuccess;
}

accError_t accHostGetFlags(unsigned *flags, void *hostPointer) {
  Resource resource;
  TRY(device_check_current());
  REQUIRE(flags && registry_find(hostPointer, 1, RESOURCE_PINNED | RESOURCE_REGISTERED, &resource),
          accErrorInvalidValue);
  *flags = resource.flags | accHostAllocMapped; // With unified addressing, all of it is mapped.
  return accSuccess;
}

accError_t accHostGetDevicePointer(void **devicePointer, void *hostPointer, unsigned flags) {
  unsigned pinned_with;
  REQUIRE(devicePointer && flags == 0, accErrorInvalidValue);
  TRY(accHostGetFlags(&pinned_with, hostPointer));
  *devicePointer = hostPointer;
  return accSuccess;
}

static bool find_memory(const void *pointer, Resource *found) {
  if (registry_find(pointer, 1, RESOURCE_ALLOCATED | RESOURCE_REGISTERED, found)) return true;
  VariableCopy copy;
  if (!module_find_variable(pointer, &copy)) return false;
  bool is_managed = copy.variable->space == accCpuSpaceManaged;
  *found = (Resource){.base = copy.start,
                      .size = copy.variable->bytes,
                      .kind = is_managed ? RESOURCE_MANAGED : RESOURCE_DEVICE,
                      .device = copy.device};
  return true;
}

accError_t accPointerGetAttributes(struct accPointerAttributes *attributes, const void *pointer) {
  Resource resource;
  TRY(device_check_current());
  REQUIRE(attributes, accErrorInvalidValue);
  void *address = (void *)pointer;
  if (!find_memory(pointer, &resource)) {
    *attributes = (struct accPointerAttributes){
        .type = accMemoryTypeUnregistered, .device = accInvalidDeviceId, .hostPointer = address};
    return accSuccess;
  }
  *attributes = (struct accPointerAttributes){
      .type = accMemoryTypeDevice, .device = resource.device, .devicePointer = address};
  if (resource.kind & RESOURCE_ON_DEVICE) return accSuccess;
  attributes->type = resource.kind == RESOURCE_MANAGED ? accMemoryTypeManaged : accMemoryTypeHost;
  attributes->hostPointer = address;
  return accSuccess;
}

int accCpuFindMemory(const void *pointer, void **start, size_t *bytes) {
  Resource resource;
  if (!find_memory(pointer, &resource)) return false;
  *start = resource.base;
  *bytes = resource.size;
  return true;
}

int accCpuAdoptMemory(void *start, size_t bytes, int device) {
  Resource resource = {.base = start, .size = bytes, .kind = RESOURCE_MAPPED, .device = device};
  if (!registry_add(resource)) return false;
  if (observer) observer->adopt(&resource);
  return true;
}

void accCpuDisownMemory(void *start) {
  Resource resource;
  if (registry_take(start, RESOURCE_MAPPED, &resource) && observer) observer->release(&resource);
}

// ---- Managed memory ----

accError_t accMallocManaged(void **pointer, size_t bytes, unsigned flags) {
  REQUIRE(flags == accMemAttachGlobal || flags == accMemAttachHost, accErrorInvalidValue);
  return allocate(pointer, bytes, RESOURCE_MANAGED, flags);
}

// Where a host compiler built it, a __managed__ variable cannot be told from any other global.
static bool is_managed(const void *pointer, size_t bytes) {
  VariableCopy copy;
  if (module_find_variable(pointer, &copy) && copy.variable->space != accCpuSpaceManaged)
    return false;
  Resource resource;
  if (!registry_find(pointer, 1, RESOURCE_MANAGED, &resource))
    return symbol_is_static(pointer, bytes, true);
  return bytes <= resource.size - (size_t)((const char *)pointer - resource.base);
}

static bool is_location(struct accMemLocation location) {
  if (location.type == accMemLocationTypeDevice) return device_check(location.id) == accSuccess;
  return location.type >= accMemLocationTypeHost &&
         location.type <= accMemLocationTypeHostNumaCurrent;
}

accError_t accMemAdvise(const void *pointer, size_t bytes, enum accMemoryAdvise advice,
                        struct accMemLocation location) {
  TRY(device_check_current());
  REQUIRE(bytes && is_managed(pointer, bytes), accErrorInvalidValue);
  REQUIRE(advice >= accMemAdviseSetReadMostly && advice <= accMemAdviseUnsetAccessedBy,
          accErrorInvalidValue);
  bool needs_location =
      advice == accMemAdviseSetPreferredLocation || advice >= accMemAdviseSetAccessedBy;
  REQUIRE(!needs_location || is_location(location), accErrorInvalidDevice);
  return accSuccess;
}

// The operands of a prefetch or an attachment. Neither has anything to move here.
typedef struct {
  const void *start;
  size_t bytes;
  unsigned flags;
} Range;

static accError_t submit_range(accCpuCommandKind kind, Range range, accStream_t stream) {
  accCpuCommand command = {.kind = kind, .stream = stream, OPERANDS(range)};
  return error_record(accCpuSubmit(&command));
}

accError_t accMemPrefetchAsync(const void *pointer, size_t bytes, struct accMemLocation location,
                               unsigned flags, accStream_t stream) {
  TRY(stream_check(stream));
  REQUIRE(flags == 0 && is_managed(pointer, bytes), accErrorInvalidValue);
  REQUIRE(is_location(location), accErrorInvalidDevice);
  return submit_range(accCpuCommandPrefetch, (Range){pointer, bytes, flags}, stream);
}

accError_t accStreamAttachMemAsync(accStream_t stream, void *pointer, size_t bytes,
                                   unsigned flags) {
  TRY(stream_check(stream));
  bool is_own_stream = stream && stream != accStreamLegacy;
  REQUIRE(flags == accMemAttachGlobal || flags == accMemAttachHost ||
              (flags == accMemAttachSingle && is_own_stream),
          accErrorInvalidValue);
  REQUIRE(is_managed(pointer, bytes), accErrorInvalidValue);
  return submit_range(accCpuCommandAttach, (Range){pointer, bytes, flags}, stream);
}
