#include "result.h"

#include <acc/neutral/spellings/driver.h>

#include <string.h>

static _Thread_local accError_t kept_error;
static _Thread_local bool had_device;

void runtime_begin(void) {
  kept_error = accCpuSwapLastError(accSuccess);
  had_device = accCpuDeviceInUse() >= 0;
  int device = 0;
  if (!had_device && accGetDevice(&device) == accSuccess) accCpuEnterDevice(device);
}

ACCDRVresult runtime_end(accError_t error) {
  accCpuSwapLastError(kept_error);
  if (!had_device) accCpuLeaveDevice();
  return result_of(error);
}

// The two APIs give their errors the same numbers, except that the runtime tells more kinds of
// invalid argument apart.
ACCDRVresult result_of(accError_t error) {
  if (error == accErrorInvalidDeviceFunction) return ACCDRV_ERROR_INVALID_HANDLE;
  if (error > accErrorCudartUnloading && error < accErrorNoDevice)
    return ACCDRV_ERROR_INVALID_VALUE;
  return (ACCDRVresult)error;
}

ACCDRVresult accdrvGetErrorName(ACCDRVresult error, const char **name) {
  REQUIRE(name, ACCDRV_ERROR_INVALID_VALUE);
#define NAME_CASE(enumerator, spelling)                                                            \
  case enumerator: *name = spelling; return ACCDRV_SUCCESS;
  switch (error) { ACCDRV_ERROR_NAMES_(NAME_CASE) }
  *name = NULL;
  return ACCDRV_ERROR_INVALID_VALUE;
}

static const char *describe(ACCDRVresult error, const char *name) {
  switch (error) {
  case ACCDRV_ERROR_NOT_INITIALIZED: return "initialization error";
  case ACCDRV_ERROR_INVALID_IMAGE: return "device kernel image is invalid";
  case ACCDRV_ERROR_INVALID_CONTEXT: return "invalid device context";
  case ACCDRV_ERROR_CONTEXT_IS_DESTROYED: return "context is destroyed";
  case ACCDRV_ERROR_NO_BINARY_FOR_GPU:
    return "the image holds a GPU's code, which the CPU cannot run";
  case ACCDRV_ERROR_INVALID_PTX: return "the image holds PTX, which the CPU cannot run";
  case ACCDRV_ERROR_FILE_NOT_FOUND: return "file not found";
  case ACCDRV_ERROR_NOT_FOUND: return "named symbol not found";
  default: break;
  }
  // For a code that it does not describe, the runtime gives a name of its own.
  const char *description = accGetErrorString((accError_t)error);
  return strcmp(description, accGetErrorName((accError_t)error)) != 0 ? description : name;
}

ACCDRVresult accdrvGetErrorString(ACCDRVresult error, const char **description) {
  TRY(accdrvGetErrorName(error, description));
  *description = describe(error, *description);
  return ACCDRV_SUCCESS;
}
