// Allocations are the runtime's, and their flags have its values.
#include "context.h"

#include <string.h>

// Gives the caller what an allocation has left in `*pointer`.
static ACCDRVresult deliver(ACCDRVresult result, void *const *pointer, ACCDRVdeviceptr *address) {
  if (result == ACCDRV_SUCCESS) *address = (uintptr_t)*pointer;
  return result;
}

ACCDRVresult accdrvMemGetInfo(size_t *freeBytes, size_t *totalBytes) {
  return IN_CONTEXT(accMemGetInfo(freeBytes, totalBytes));
}

ACCDRVresult accdrvMemAlloc(ACCDRVdeviceptr *address, size_t bytes) {
  TRY(context_check());
  REQUIRE(address && bytes, ACCDRV_ERROR_INVALID_VALUE);
  void *pointer = NULL;
  return deliver(RUNTIME(accMalloc(&pointer, bytes)), &pointer, address);
}

ACCDRVresult accdrvMemAllocPitch(ACCDRVdeviceptr *address, size_t *pitch, size_t width,
                                 size_t height, unsigned elementBytes) {
  TRY(context_check());
  REQUIRE(address && width && height, ACCDRV_ERROR_INVALID_VALUE);
  REQUIRE(elementBytes == 4 || elementBytes == 8 || elementBytes == 16, ACCDRV_ERROR_INVALID_VALUE);
  void *pointer = NULL;
  return deliver(RUNTIME(accMallocPitch(&pointer, pitch, width, height)), &pointer, address);
}

ACCDRVresult accdrvMemAllocManaged(ACCDRVdeviceptr *address, size_t bytes, unsigned flags) {
  TRY(context_check());
  REQUIRE(address && bytes, ACCDRV_ERROR_INVALID_VALUE);
  void *pointer = NULL;
  return deliver(RUNTIME(accMallocManaged(&pointer, bytes, flags)), &pointer, address);
}

ACCDRVresult accdrvMemFree(ACCDRVdeviceptr address) {
  return WHEN_STARTED(accFree(pointer_to(address)));
}

ACCDRVresult accdrvMemAdvise(ACCDRVdeviceptr address, size_t bytes, ACCDRVmem_advise advice,
                             ACCDRVmemLocation location) {
  struct accMemLocation place = {(enum accMemLocationType)location.type, location.id};
  return IN_CONTEXT(accMemAdvise(pointer_to(address), bytes, (enum accMemoryAdvise)advice, place));
}

ACCDRVresult accdrvMemPrefetchAsync(ACCDRVdeviceptr address, size_t bytes,
                                    ACCDRVmemLocation location, unsigned flags,
                                    ACCDRVstream stream) {
  struct accMemLocation place = {(enum accMemLocationType)location.type, location.id};
  return IN_STREAM(stream, accMemPrefetchAsync(pointer_to(address), bytes, place, flags, stream));
}

// ---- Host memory ----

ACCDRVresult accdrvMemAllocHost(void **pointer, size_t bytes) {
  return IN_CONTEXT(accMallocHost(pointer, bytes));
}

ACCDRVresult accdrvMemHostAlloc(void **pointer, size_t bytes, unsigned flags) {
  return IN_CONTEXT(accHostAlloc(pointer, bytes, flags));
}

ACCDRVresult accdrvMemFreeHost(void *pointer) { return WHEN_STARTED(accFreeHost(pointer)); }

ACCDRVresult accdrvMemHostRegister(void *pointer, size_t bytes, unsigned flags) {
  return IN_CONTEXT(accHostRegister(pointer, bytes, flags));
}

ACCDRVresult accdrvMemHostUnregister(void *pointer) {
  return IN_CONTEXT(accHostUnregister(pointer));
}

ACCDRVresult accdrvMemHostGetDevicePointer(ACCDRVdeviceptr *address, void *pointer,
                                           unsigned flags) {
  TRY(context_check());
  REQUIRE(address, ACCDRV_ERROR_INVALID_VALUE);
  void *mapped = NULL;
  return deliver(RUNTIME(accHostGetDevicePointer(&mapped, pointer, flags)), &mapped, address);
}

ACCDRVresult accdrvMemHostGetFlags(unsigned *flags, void *pointer) {
  return IN_CONTEXT(accHostGetFlags(flags, pointer));
}

// ---- Memory in stream order ----

ACCDRVresult accdrvMemAllocAsync(ACCDRVdeviceptr *address, size_t bytes, ACCDRVstream stream) {
  TRY(context_check_for(stream));
  REQUIRE(address, ACCDRV_ERROR_INVALID_VALUE);
  void *pointer = NULL;
  return deliver(RUNTIME(accMallocAsync(&pointer, bytes, stream)), &pointer, address);
}

ACCDRVresult accdrvMemAllocFromPoolAsync(ACCDRVdeviceptr *address, size_t bytes,
                                         ACCDRVmemoryPool pool, ACCDRVstream stream) {
  TRY(context_check_for(stream));
  REQUIRE(address, ACCDRV_ERROR_INVALID_VALUE);
  void *pointer = NULL;
  return deliver(RUNTIME(accMallocFromPoolAsync(&pointer, bytes, pool, stream)), &pointer, address);
}

ACCDRVresult accdrvMemFreeAsync(ACCDRVdeviceptr address, ACCDRVstream stream) {
  return IN_STREAM(stream, accFreeAsync(pointer_to(address), stream));
}

ACCDRVresult accdrvDeviceGetDefaultMemPool(ACCDRVmemoryPool *pool, ACCDRVdevice device) {
  return WHEN_STARTED(accDeviceGetDefaultMemPool(pool, device));
}

ACCDRVresult accdrvMemPoolSetAttribute(ACCDRVmemoryPool pool, ACCDRVmemPool_attribute attribute,
                                       void *value) {
  return WHEN_STARTED(accMemPoolSetAttribute(pool, (enum accMemPoolAttr)attribute, value));
}

ACCDRVresult accdrvMemPoolGetAttribute(ACCDRVmemoryPool pool, ACCDRVmemPool_attribute attribute,
                                       void *value) {
  return WHEN_STARTED(accMemPoolGetAttribute(pool, (enum accMemPoolAttr)attribute, value));
}

ACCDRVresult accdrvMemPoolTrimTo(ACCDRVmemoryPool pool, size_t bytesToKeep) {
  return WHEN_STARTED(accMemPoolTrimTo(pool, bytesToKeep));
}

// ---- What an address points into ----

ACCDRVresult accdrvMemGetAddressRange(ACCDRVdeviceptr *start, size_t *bytes,
                                      ACCDRVdeviceptr address) {
  TRY(context_check());
  void *first;
  size_t size;
  REQUIRE(accCpuFindMemory(pointer_to(address), &first, &size), ACCDRV_ERROR_NOT_FOUND);
  if (start) *start = (uintptr_t)first;
  if (bytes) *bytes = size;
  return ACCDRV_SUCCESS;
}

// The value of each attribute.
typedef struct {
  ACCDRVcontext context;
  unsigned type, is_managed, is_mapped;
  int device;
  void *on_device, *on_host, *start;
  size_t bytes;
} Description;

static ACCDRVresult describe(ACCDRVdeviceptr address, Description *found) {
  struct accPointerAttributes known = {0};
  TRY(WHEN_STARTED(accPointerGetAttributes(&known, pointer_to(address))));
  *found = (Description){.device = known.device, .on_host = known.hostPointer};
  if (known.type == accMemoryTypeUnregistered) return ACCDRV_SUCCESS;
  found->context = context_on_device(known.device);
  found->type = known.type == accMemoryTypeHost ? ACCDRV_MEMORYTYPE_HOST : ACCDRV_MEMORYTYPE_DEVICE;
  found->is_managed = known.type == accMemoryTypeManaged;
  found->on_device = known.devicePointer;
  found->is_mapped = accCpuFindMemory(pointer_to(address), &found->start, &found->bytes);
  return ACCDRV_SUCCESS;
}

static ACCDRVresult give(void *value, const void *field, size_t bytes) {
  REQUIRE(value, ACCDRV_ERROR_INVALID_VALUE);
  memcpy(value, field, bytes);
  return ACCDRV_SUCCESS;
}

static ACCDRVresult give_attribute(void *value, ACCDRVpointer_attribute attribute,
                                   const Description *found) {
  switch (attribute) {
  case ACCDRV_POINTER_ATTRIBUTE_CONTEXT: return give(value, &found->context, sizeof(void *));
  case ACCDRV_POINTER_ATTRIBUTE_MEMORY_TYPE: return give(value, &found->type, sizeof(int));
  case ACCDRV_POINTER_ATTRIBUTE_DEVICE_POINTER:
    return give(value, &found->on_device, sizeof(void *));
  case ACCDRV_POINTER_ATTRIBUTE_HOST_POINTER: return give(value, &found->on_host, sizeof(void *));
  case ACCDRV_POINTER_ATTRIBUTE_IS_MANAGED: return give(value, &found->is_managed, sizeof(int));
  case ACCDRV_POINTER_ATTRIBUTE_DEVICE_ORDINAL: return give(value, &found->device, sizeof(int));
  case ACCDRV_POINTER_ATTRIBUTE_RANGE_START_ADDR: return give(value, &found->start, sizeof(void *));
  case ACCDRV_POINTER_ATTRIBUTE_RANGE_SIZE: return give(value, &found->bytes, sizeof(size_t));
  // Programs pass a bool or an int that they have cleared, so only one byte is safe to write.
  case ACCDRV_POINTER_ATTRIBUTE_MAPPED: return give(value, &(bool){found->is_mapped}, sizeof(bool));
  }
  return ACCDRV_ERROR_INVALID_VALUE;
}

ACCDRVresult accdrvPointerGetAttribute(void *value, ACCDRVpointer_attribute attribute,
                                       ACCDRVdeviceptr address) {
  Description found;
  TRY(describe(address, &found));
  REQUIRE(found.is_mapped && (found.on_host || attribute != ACCDRV_POINTER_ATTRIBUTE_HOST_POINTER),
          ACCDRV_ERROR_INVALID_VALUE);
  return give_attribute(value, attribute, &found);
}

ACCDRVresult accdrvPointerGetAttributes(unsigned count, ACCDRVpointer_attribute *attributes,
                                        void **values, ACCDRVdeviceptr address) {
  Description found;
  TRY(describe(address, &found));
  REQUIRE(count && attributes && values, ACCDRV_ERROR_INVALID_VALUE);
  for (unsigned i = 0; i < count; i++) TRY(give_attribute(values[i], attributes[i], &found));
  return ACCDRV_SUCCESS;
}
