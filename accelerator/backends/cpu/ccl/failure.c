#include "failure.h"

static const char *_Atomic latest = "";

accclResult_t fail(accclResult_t result, const char *why) {
  latest = why;
  return result;
}

const char *accclGetLastError(accclComm_t comm) {
  (void)comm;
  return latest;
}

const char *accclGetErrorString(accclResult_t result) { return accclResultText_(result); }
