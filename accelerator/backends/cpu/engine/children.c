#include "children.h"

#include "fault.h"

#include <stdlib.h>

typedef struct Child {
  struct Child *next;
  accCpuCommand *command;
} Child;

// Keeps a command that one of the grid's threads submits. A blocking command runs at once if
// nothing is queued before it, since the kernel needs its result.
static accError_t take(const accCpuCommand *command, void *data) {
  Grid *grid = data;
  if (command->blocking && !grid->children) return command_run(command);
  // Behind queued work, a blocking command cannot run in order. A copy is queued all the same: it
  // is marked as blocking whenever the runtime did not allocate its memory, as for a __device__
  // variable.
  if (command->blocking && command->kind != accCpuCommandCopy) {
    fault_warn(&accCpuThreadIdx, "a kernel cannot wait for the work that it has enqueued; go on in "
                                 "a kernel that is launched into accStreamTailLaunch");
    return accErrorNotSupported;
  }
  Child *child = malloc(sizeof *child);
  accError_t error = child ? accCpuKeep(command, &child->command) : accErrorMemoryAllocation;
  if (error == accSuccess)
    child->next = atomic_exchange(&grid->children, child);
  else
    free(child);
  return error;
}

Sink children_sink(Grid *grid) { return (Sink){take, grid}; }

// Oldest first, but for tail launches, which follow all the others.
static Child *put_in_order(Child *newest) {
  Child *usual = NULL, *tail = NULL, **end_of_usual = &usual;
  for (Child *child = newest, *next; child; child = next) {
    Child **list = child->command->stream == accStreamTailLaunch ? &tail : &usual;
    if (list == &usual && !usual) end_of_usual = &child->next;
    next = child->next;
    child->next = *list;
    *list = child;
  }
  *end_of_usual = tail;
  return usual;
}

void children_finish(Grid *grid) {
  for (Child *child = put_in_order(grid->children), *next; child; child = next) {
    accError_t error = device_fault(grid->device) ? accSuccess : accCpuExecute(child->command);
    if (error != accSuccess) device_set_fault(error);
    next = child->next;
    accCpuDiscard(child->command);
    free(child);
  }
}
