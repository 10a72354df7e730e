// A reset reaches into every other part, so it sits above them all.
#include "allocation.h"
#include "capture.h"
#include "device.h"
#include "event.h"
#include "function.h"
#include "module.h"
#include "submit.h"
#include "texture/objects.h"

accError_t accDeviceReset(void) {
  const unsigned owned = RESOURCE_DEVICE | RESOURCE_MANAGED | RESOURCE_PINNED |
                         RESOURCE_REGISTERED | RESOURCE_STREAM | RESOURCE_ARRAY |
                         RESOURCE_MIPMAPPED_ARRAY;
  int device = device_current();
  TRY(device_check(device));
  capture_restore(device);
  bool faulted = submit_wait_for_device() != accSuccess;
  objects_restore(device);
  registry_clear(device, RESOURCE_EVENT, event_destroy);
  registry_clear(device, owned, allocation_destroy);
  function_restore(device);
  module_restore(device);
  if (faulted) error_clear();
  device_restore();
  return accSuccess;
}
