// The last error.
#include "error.h"

#include <acc/cpu/for_libraries.h>
#include <acc/neutral/error_texts.h>

static _Thread_local accError_t of_host_thread;
static _Thread_local accError_t *(*find_other)(void);

void error_keep_at(accError_t *(*find)(void)) { find_other = find; }

static accError_t *last_error(void) { return find_other ? find_other() : &of_host_thread; }

accError_t error_record(accError_t error) {
  if (error != accSuccess) *last_error() = error;
  return error;
}

accError_t error_last(void) { return *last_error(); }
void error_clear(void) { *last_error() = accSuccess; }

accError_t accCpuSwapLastError(accError_t error) {
  accError_t before = error_last();
  *last_error() = error;
  return before;
}

const char *accGetErrorName(accError_t error) { return accErrorName_(error); }
const char *accGetErrorString(accError_t error) { return accErrorText_(error); }
