#include "failure.h"

static const char *_Atomic latest = "";

void failure_record(const char *why) { latest = why; }

const char *accclGetLastError(accclComm_t comm) {
  (void)comm;
  return latest;
}

const char *accclGetErrorString(accclResult_t result) { return accclResultText_(result); }
