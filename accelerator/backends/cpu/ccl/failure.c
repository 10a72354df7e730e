#include "failure.h"

static const char *_Atomic latest = "";
static _Thread_local accclResult_t first;

void failure_record(accclResult_t result, const char *why) {
  latest = why;
  if (first == accclSuccess) first = result;
}

accclResult_t failure_take(void) {
  accclResult_t result = first;
  first = accclSuccess;
  return result;
}

const char *accclGetLastError(accclComm_t comm) {
  (void)comm;
  return latest;
}

const char *accclGetErrorString(accclResult_t result) { return accclResultText_(result); }
