// A reset reaches into every other part, so it sits above them all.
#include "allocation.h"
#include "device.h"
#include "function.h"

accError_t accDeviceReset(void) {
  int device = device_current();
  TRY(device_check(device));
  registry_clear(device, ~(unsigned)RESOURCE_POOLED, allocation_destroy);
  function_restore(device);
  if (error_sticky() != accSuccess) accGetLastError();
  device_restore();
  return accSuccess;
}
