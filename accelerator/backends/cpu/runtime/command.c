// Runs and keeps commands. <acc/cpu/command.h> describes them.
#include "command.h"

#include "device.h"
#include "observer.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  accCpuCommand command; // First, so that it stands for the whole.
  _Alignas(max_align_t) char operands[];
} Kept;

static _Atomic accCpuInterceptor current_interceptor;
static _Thread_local bool inside_command;
static _Thread_local Sink current_sink;

accError_t command_run(const accCpuCommand *command) {
  if (observer) return observer->run_command(command);
  return command->run ? command->run(command->operands) : accSuccess;
}

Sink command_divert(Sink sink) {
  Sink before = current_sink;
  current_sink = sink;
  return before;
}

bool command_is_diverted(void) { return current_sink.take; }
bool command_is_running(void) { return inside_command; }

static accCpuInterceptor find_interceptor(void) {
  accCpuInterceptor interceptor = current_interceptor;
  return interceptor && !inside_command ? interceptor : NULL;
}

bool command_is_intercepted(void) { return command_is_diverted() || find_interceptor(); }

accError_t command_dispatch(const accCpuCommand *command) {
  if (command_is_diverted()) return current_sink.take(command, current_sink.data);
  accCpuInterceptor interceptor = find_interceptor();
  return interceptor ? interceptor(command) : command_run(command);
}

accCpuInterceptor accCpuIntercept(accCpuInterceptor interceptor) {
  return atomic_exchange(&current_interceptor, interceptor);
}

accError_t accCpuKeep(const accCpuCommand *command, accCpuCommand **kept) {
  Kept *copy = malloc(sizeof *copy + command->operandBytes);
  if (!copy) return accErrorMemoryAllocation;
  copy->command = *command;
  copy->command.operands = copy->operands;
  if (command->operands) memcpy(copy->operands, command->operands, command->operandBytes);
  accError_t error = command->retain ? command->retain(copy->operands) : accSuccess;
  if (error == accSuccess)
    *kept = &copy->command;
  else
    free(copy);
  return error;
}

void accCpuDiscard(accCpuCommand *kept) {
  if (kept->release) kept->release(((Kept *)kept)->operands);
  free(kept);
}

accError_t accCpuExecute(const accCpuCommand *command) {
  int own_device = device_current();
  bool was_inside = inside_command;
  device_make_current(command->device);
  inside_command = true;
  accError_t error = command->kind == accCpuCommandCallback ? accSuccess : device_check_current();
  if (error == accSuccess) error = command_run(command);
  inside_command = was_inside;
  device_make_current(own_device);
  return error;
}
