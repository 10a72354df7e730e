// A reset reaches into every other part, so it sits above them all.
#include "allocation.h"
#include "device.h"
#include "event.h"
#include "function.h"
#include "module.h"

accError_t accDeviceReset(void) {
  int device = device_current();
  TRY(device_check(device));
  bool faulted = accDeviceSynchronize() != accSuccess;
  registry_clear(device, RESOURCE_EVENT, event_destroy);
  registry_clear(device, ~(unsigned)RESOURCE_POOLED, allocation_destroy);
  function_restore(device);
  module_restore(device);
  if (faulted) error_clear();
  device_restore();
  return accSuccess;
}
