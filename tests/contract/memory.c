// Allocation, copies, fills and pools, from C.
#include "check.h"

#include <stdint.h>
#include <string.h>

static enum accMemoryType type_of(const void *pointer) {
  struct accPointerAttributes attributes = {0};
  CHECK_OK(accPointerGetAttributes(&attributes, pointer));
  return attributes.type;
}

static void test_allocation(void) {
  void *pointer = &pointer;
  size_t free_bytes = 0, total = 0, pitch = 0;
  CHECK_OK(accMalloc(&pointer, 0));
  CHECK(pointer == NULL);
  CHECK_OK(accFree(NULL));
  CHECK_FAILS(accMalloc(NULL, 1), accErrorInvalidValue);
  CHECK_FAILS(accMalloc(&pointer, (size_t)1 << 50), accErrorMemoryAllocation);
  CHECK_FAILS(accMalloc(&pointer, SIZE_MAX), accErrorMemoryAllocation);
  CHECK_FAILS(accFree(&pointer), accErrorInvalidValue);

  for (size_t bytes = 1; bytes < (size_t)1 << 24; bytes *= 7) {
    CHECK_OK(accMalloc(&pointer, bytes));
    CHECK_EQ((uintptr_t)pointer % 256, 0);
    CHECK_EQ(type_of((char *)pointer + bytes - 1), accMemoryTypeDevice);
    CHECK_OK(accMemGetInfo(&free_bytes, &total));
    CHECK(free_bytes + bytes <= total);
    CHECK_FAILS(accFree((char *)pointer + 1), accErrorInvalidValue);
    CHECK_FAILS(accFreeHost(pointer), accErrorInvalidValue);
    CHECK_OK(accFree(pointer));
    CHECK_FAILS(accFree(pointer), accErrorInvalidValue);
  }

  CHECK_OK(accMallocPitch(&pointer, &pitch, 1000, 3));
  CHECK(pitch >= 1000 && pitch % 256 == 0);
  CHECK_OK(accMemset(pointer, 0, 3 * pitch));
  CHECK_OK(accFree(pointer));
}

static void test_host_memory(void) {
  void *pinned = NULL, *mapped = NULL;
  unsigned flags = 0;
  CHECK_OK(accHostAlloc(&pinned, 64, accHostAllocMapped | accHostAllocPortable));
  CHECK_EQ(type_of(pinned), accMemoryTypeHost);
  CHECK_OK(accHostGetFlags(&flags, pinned));
  CHECK_EQ(flags, accHostAllocMapped | accHostAllocPortable);
  CHECK_OK(accHostGetDevicePointer(&mapped, (char *)pinned + 8, 0));
  CHECK_OK(accMemset(mapped, 7, 1));
  CHECK_OK(accDeviceSynchronize());
  CHECK_EQ(((char *)pinned)[8], 7);
  CHECK_OK(accFreeHost(pinned));

  char *own = aligned_alloc(4096, 8192);
  CHECK_EQ(type_of(own), accMemoryTypeUnregistered);
  CHECK_FAILS(accHostGetDevicePointer(&mapped, own, 0), accErrorInvalidValue);
  CHECK_FAILS(accHostUnregister(own), accErrorHostMemoryNotRegistered);
  CHECK_OK(accHostRegister(own, 8192, accHostRegisterMapped));
  CHECK_FAILS(accHostRegister(own + 4096, 4096, 0), accErrorHostMemoryAlreadyRegistered);
  CHECK_EQ(type_of(own + 8191), accMemoryTypeHost);
  CHECK_OK(accHostUnregister(own));
  CHECK_EQ(type_of(own), accMemoryTypeUnregistered);
  free(own);
}

static void test_managed_memory(void) {
  const struct accMemLocation device = {accMemLocationTypeDevice, 0},
                              host = {accMemLocationTypeHost, 0};
  void *managed = NULL, *plain = NULL;
  CHECK_FAILS(accMallocManaged(&managed, 64, 0), accErrorInvalidValue);
  CHECK_OK(accMallocManaged(&managed, 64, accMemAttachGlobal));
  CHECK_OK(accMalloc(&plain, 64));
  CHECK_EQ(type_of(managed), accMemoryTypeManaged);
  CHECK_OK(accMemAdvise(managed, 64, accMemAdviseSetPreferredLocation, device));
  CHECK_OK(accMemPrefetchAsync(managed, 64, host, 0, 0));
  CHECK_OK(accStreamAttachMemAsync(0, managed, 0, accMemAttachHost));
  CHECK_FAILS(accMemPrefetchAsync(plain, 64, device, 0, 0), accErrorInvalidValue);
  CHECK_OK(accFree(managed));
  CHECK_OK(accFree(plain));
}

static void test_copies(void) {
  char text[16] = "0123456789abcde", back[16] = "";
  void *device = NULL;
  CHECK_OK(accMalloc(&device, sizeof text));
  CHECK_OK(accMemcpy(device, text, sizeof text, accMemcpyHostToDevice));
  CHECK_OK(accMemset((char *)device + 1, 0x100 + '-', 2));
  CHECK_OK(accMemcpy2D(back, 2, device, 4, 2, 3, accMemcpyDefault));
  CHECK(strcmp(back, "0-4589") == 0);
  CHECK_OK(accMemcpy(NULL, NULL, 0, accMemcpyHostToDevice));

  CHECK_FAILS(accMemcpy(NULL, text, 1, accMemcpyHostToDevice), accErrorInvalidValue);
  CHECK_FAILS(accMemcpy((char *)device + 1, text, sizeof text, accMemcpyHostToDevice),
              accErrorInvalidValue);
  CHECK_FAILS(accMemset(device, 0, (size_t)1 << 30), accErrorInvalidValue);
  CHECK_FAILS(accMemcpy(device, text, 1, (enum accMemcpyKind)7), accErrorInvalidMemcpyDirection);
  CHECK_FAILS(accMemcpy2D(device, 2, text, 4, 3, 2, accMemcpyDefault), accErrorInvalidPitchValue);
  CHECK_FAILS(accMemset2D(device, (size_t)1 << 22, 0, 1, 3), accErrorInvalidValue);
#ifdef ACC_BACKEND_CPU // CUDA misses a size that wraps round, and faults.
  CHECK_FAILS(accMemset2D(device, SIZE_MAX / 2, 0, 1, 3), accErrorInvalidValue);
#endif
  CHECK_OK(accFree(device));
}

static void test_boxes(void) {
  char corner[] = "abcdefgh", whole[3][3][3];
  struct accPitchedPtr volume;
  const struct accExtent extent = make_accExtent(3, 3, 3);
  CHECK_OK(accMalloc3D(&volume, extent));
  CHECK_OK(accMemset3D(volume, '.', extent));
  struct accMemcpy3DParms up = {.srcPtr = make_accPitchedPtr(corner, 2, 2, 2),
                                .dstPtr = volume,
                                .dstPos = make_accPos(1, 1, 1),
                                .extent = make_accExtent(2, 2, 2),
                                .kind = accMemcpyHostToDevice};
  struct accMemcpy3DParms down = {.srcPtr = volume,
                                  .dstPtr = make_accPitchedPtr(whole, 3, 3, 3),
                                  .extent = extent,
                                  .kind = accMemcpyDeviceToHost};
  CHECK_OK(accMemcpy3D(&up));
  CHECK_OK(accMemcpy3D(&down));
  CHECK(memcmp(whole, ".............ab.cd....ef.gh", sizeof whole) == 0);
  up.dstPos.y = 2; // Its second row would fall in the next slice.
  CHECK_FAILS(accMemcpy3D(&up), accErrorInvalidValue);
  CHECK_OK(accFree(volume.ptr));
}

static uint64_t pool_figure(accMemPool_t pool, enum accMemPoolAttr attribute) {
  uint64_t value = 0;
  CHECK_OK(accMemPoolGetAttribute(pool, attribute, &value));
  return value;
}

static void test_pools(void) {
  struct accMemPoolProps properties = {.allocType = accMemAllocationTypePinned,
                                       .location = {accMemLocationTypeDevice, 0}};
  accMemPool_t standard = NULL, pool = NULL, current = NULL;
  enum accMemAccessFlags access = accMemAccessFlagsProtNone;
  uint64_t threshold = UINT64_MAX;
  void *first = NULL, *second = NULL;
  CHECK_OK(accDeviceGetDefaultMemPool(&standard, 0));
  CHECK_FAILS(accMemPoolDestroy(standard), accErrorInvalidValue);
  CHECK_OK(accMemPoolCreate(&pool, &properties));
  CHECK_OK(accMemPoolSetAttribute(pool, accMemPoolAttrReleaseThreshold, &threshold));
  CHECK(pool_figure(pool, accMemPoolAttrReleaseThreshold) == UINT64_MAX);
  CHECK_OK(accMemPoolGetAccess(&access, pool, &properties.location));
  CHECK_EQ(access, accMemAccessFlagsProtReadWrite);

  CHECK_OK(accDeviceSetMemPool(0, pool));
  CHECK_OK(accMallocAsync(&first, 1024, 0));
  CHECK_OK(accMallocFromPoolAsync(&second, 2048, pool, 0));
  CHECK_OK(accFreeAsync(first, 0));
  CHECK_OK(accDeviceSynchronize());
  CHECK_OK(accMemPoolTrimTo(pool, 0));
  CHECK_EQ(pool_figure(pool, accMemPoolAttrUsedMemCurrent), 2048);
  CHECK_EQ(pool_figure(pool, accMemPoolAttrUsedMemHigh), 3072);

  CHECK_OK(accMemPoolDestroy(pool));
  CHECK_OK(accDeviceGetMemPool(&current, 0));
  CHECK(current == standard);
  CHECK_OK(accMemset(second, 0, 2048));
  CHECK_OK(accFree(second));
}

int main(void) {
  require_device();
  test_allocation();
  test_host_memory();
  test_managed_memory();
  test_copies();
  test_boxes();
  test_pools();
  return check_status();
}
