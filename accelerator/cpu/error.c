// The last error belongs to a host thread.
#include "host_state.h"

static _Thread_local accError_t last_error;

accError_t error_record(accError_t error) {
  if (error != accSuccess) last_error = error;
  return error;
}
