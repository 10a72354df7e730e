// Libraries: driver
// HIP: missing
#include "check.h"

#include <acc/driver.h>

#include <unistd.h>

static const ACCDRVmemAllocationProp properties = {
    .type = ACCDRV_MEM_ALLOCATION_TYPE_PINNED,
    .requestedHandleTypes = ACCDRV_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR,
    .location = {ACCDRV_MEM_LOCATION_TYPE_DEVICE, 0}};
static const ACCDRVmemAccessDesc writable = {{ACCDRV_MEM_LOCATION_TYPE_DEVICE, 0},
                                             ACCDRV_MEM_ACCESS_FLAGS_PROT_READWRITE};

// Maps new memory, and releases its handle at once.
static void map_new(ACCDRVdeviceptr address, size_t bytes) {
  ACCDRVmemGenericAllocationHandle memory;
  CHECK_OK(accdrvMemCreate(&memory, bytes, &properties, 0));
  CHECK_OK(accdrvMemMap(address, bytes, 0, memory, 0));
  CHECK_EQ(accdrvMemMap(address, bytes, 0, memory, 0), ACCDRV_ERROR_INVALID_VALUE);
  CHECK_OK(accdrvMemRelease(memory));
}

// Maps at `to`, by way of a file descriptor, what is mapped at `from`.
static void map_again(ACCDRVdeviceptr to, ACCDRVdeviceptr from, size_t bytes) {
  ACCDRVmemGenericAllocationHandle memory, imported;
  ACCDRVmemAllocationHandleType type = properties.requestedHandleTypes;
  int file = -1;
  CHECK_OK(accdrvMemRetainAllocationHandle(&memory, (void *)(uintptr_t)from));
  CHECK_OK(accdrvMemExportToShareableHandle(&file, memory, type, 0));
  CHECK_OK(accdrvMemImportFromShareableHandle(&imported, (void *)(intptr_t)file, type));
  close(file);
  CHECK_OK(accdrvMemMap(to, bytes, 0, imported, 0));
  CHECK_OK(accdrvMemSetAccess(to, bytes, &writable, 1));
  CHECK_OK(accdrvMemRelease(imported));
  CHECK_OK(accdrvMemRelease(memory));
}

int main(void) {
  require_device();
  CHECK_OK(accFree(NULL));
  size_t step = 0;
  ACCDRVdeviceptr start;
  ACCDRVmemGenericAllocationHandle memory;
  CHECK_OK(
      accdrvMemGetAllocationGranularity(&step, &properties, ACCDRV_MEM_ALLOC_GRANULARITY_MINIMUM));
  CHECK_EQ(accdrvMemCreate(&memory, step + 1, &properties, 0), ACCDRV_ERROR_INVALID_VALUE);
  CHECK_EQ(accdrvMemAddressReserve(&start, 100, 0, 0, 0), ACCDRV_ERROR_INVALID_VALUE);
  CHECK_OK(accdrvMemAddressReserve(&start, 4 * step, 0, 0, 0));

  int given[2] = {3, 4}, got[2] = {0};
  unsigned long long access = 9;
  ACCDRVdeviceptr seam = start + step - sizeof(int);
  CHECK_EQ(accdrvMemcpyHtoD(seam, given, sizeof given), ACCDRV_ERROR_INVALID_VALUE);
  map_new(start, step);
  map_new(start + step, step);
  CHECK_OK(accdrvMemGetAccess(&access, &writable.location, start));
  CHECK_EQ(access, ACCDRV_MEM_ACCESS_FLAGS_PROT_NONE);
  CHECK_EQ(accdrvMemSetAccess(start, 3 * step, &writable, 1), ACCDRV_ERROR_INVALID_VALUE);
  CHECK_OK(accdrvMemSetAccess(start, 2 * step, &writable, 1));

  // A copy of either API may cross from one mapping to the next.
  CHECK_OK(accdrvMemcpyHtoD(seam, given, sizeof given));
  CHECK_OK(accMemcpy(got, (void *)(uintptr_t)seam, sizeof got, accMemcpyDeviceToHost));
  CHECK(got[0] == 3 && got[1] == 4);
  CHECK_EQ(accdrvMemcpyHtoD(seam + step, given, sizeof given), ACCDRV_ERROR_INVALID_VALUE);

  map_again(start + 3 * step, start + step, step);
  CHECK_OK(accdrvMemUnmap(start, 2 * step));
  CHECK_OK(accdrvMemcpyDtoH(got, start + 3 * step, sizeof(int)));
  CHECK_EQ(got[0], 4);
  CHECK_EQ(accdrvMemAddressFree(start, 4 * step), ACCDRV_ERROR_INVALID_VALUE);
  CHECK_OK(accdrvMemUnmap(start + 3 * step, step));
  CHECK_OK(accdrvMemAddressFree(start, 4 * step));
  return check_status();
}
