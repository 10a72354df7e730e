// Without MPI there is no way to reach another process.
#include "ccl/wire.h"

#include <acc/process.h>

#include <stdlib.h>

bool wire_is_up(void) { return false; }
int wire_process(void) { return accProcessIndex(); }
bool wire_has_sent_all(void) { return true; }

accclResult_t wire_send(int process, Message *message) {
  (void)process;
  free(message);
  return fail(accclSystemError, "ranks in several processes need MPI: install libopenmpi-dev (or "
                                "another MPI) and build acc again");
}

accclResult_t wire_receive(Message **message) {
  *message = NULL;
  return accclSuccess;
}
