// A reset reaches into every other part, so it sits above them all.
#include "allocation.h"
#include "capture.h"
#include "command.h"
#include "device.h"
#include "event.h"
#include "function.h"
#include "module.h"
#include "submit.h"
#include "texture/objects.h"

static accError_t restore_variables(const void *unused) {
  (void)unused;
  module_restore(device_current());
  return accSuccess;
}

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
  command_run(
      &(accCpuCommand){.kind = accCpuCommandFill, .blocking = true, .run = restore_variables});
  if (faulted) error_clear();
  device_restore();
  return accSuccess;
}
