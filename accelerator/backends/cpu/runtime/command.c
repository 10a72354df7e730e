// The one path of stream work. <acc/cpu/command.h> describes it.
#include "command.h"

#include "device.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  accCpuCommand command; // First, so that it stands for the whole.
  _Alignas(max_align_t) char operands[];
} Kept;

static _Atomic accCpuInterceptor current_interceptor;
static _Thread_local bool inside_command;

static accError_t run(const accCpuCommand *command) {
  return command->run ? command->run(command->operands) : accSuccess;
}

static accCpuInterceptor find_interceptor(void) {
  accCpuInterceptor interceptor = current_interceptor;
  return interceptor && !inside_command ? interceptor : NULL;
}

accError_t accCpuSubmit(const accCpuCommand *command) {
  accCpuInterceptor interceptor = find_interceptor();
  if (!interceptor) return run(command);
  accCpuCommand placed = *command;
  placed.device = device_current();
  return interceptor(&placed);
}

accCpuInterceptor accCpuIntercept(accCpuInterceptor interceptor) {
  return atomic_exchange(&current_interceptor, interceptor);
}

bool command_is_intercepted(void) { return find_interceptor(); }

void command_mark_helper_thread(void) { inside_command = true; }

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
  if (error == accSuccess) error = run(command);
  inside_command = was_inside;
  device_make_current(own_device);
  return error;
}
