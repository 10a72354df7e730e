/* The types of <acc/ccl.h>. Its enumerations are in acc/neutral/values/ccl.h. */
#ifndef ACC_NEUTRAL_CCL_TYPES_H
#define ACC_NEUTRAL_CCL_TYPES_H

#define ACCCL_VERSION(major, minor, patch)                                                         \
  ((major) * ((major) <= 2 && (minor) <= 8 ? 1000 : 10000) + (minor) * 100 + (patch))

typedef struct accclComm *accclComm_t;
typedef struct {
  char internal[ACCCL_UNIQUE_ID_BYTES];
} accclUniqueId;

static inline const char *accclResultText_(accclResult_t result) {
  switch (result) {
  case accclSuccess: return "no error";
  case accclUnhandledCudaError: return "a call of the runtime failed";
  case accclSystemError: return "a call of the system failed";
  case accclInternalError: return "internal error";
  case accclInvalidArgument: return "invalid argument";
  case accclInvalidUsage: return "invalid usage";
  case accclRemoteError: return "another process has failed";
  case accclInProgress: return "the operation is in progress";
  }
  return "unknown result code";
}

#endif
