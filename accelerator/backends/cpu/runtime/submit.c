#include "submit.h"

#include "capture.h"
#include "device.h"

bool submit_may_keep(void) { return command_is_intercepted() || capture_is_under_way(); }

accError_t accCpuSubmit(const accCpuCommand *command) {
  if (!submit_may_keep()) return command_run(command);
  Stream stream;
  // A library's handle may hold a stream that has been destroyed.
  if (!stream_find(command->stream, &stream)) return accErrorInvalidResourceHandle;
  accCpuCommand placed = *command;
  Resource event;
  bool has_device_of_event = command->kind == accCpuCommandSynchronizeEvent &&
                             registry_find_start(command->event, RESOURCE_EVENT, &event);
  placed.device = has_device_of_event ? event.device : stream.device;
  accError_t error;
  bool may_be_captured = !command_is_diverted() && !command_is_running();
  if (may_be_captured && capture_take(&placed, &stream, &error)) return error;
  return command_dispatch(&placed);
}

accError_t submit_wait_for_device(void) {
  accCpuCommand command = {
      .kind = accCpuCommandSynchronizeDevice, .blocking = true, .device = device_current()};
  if (!command_is_diverted()) TRY(command_dispatch(&command));
  return error_record(device_check_current());
}
