// The options of a load or a link. Nothing is compiled then, so only those that report have effect.
#pragma once

#include "image.h"

// Points into the caller's values. Each may be NULL.
typedef struct {
  char *error_log;
  size_t error_log_size;
  void **error_log_used;
} JitOptions;

// Also empties the logs, and reports a time of 0.
ACCDRVresult jit_options_read(unsigned count, const ACCDRVjit_option *options, void **values,
                              JitOptions *read);
// Returns `result`. If that is a failure, the complaint goes to the error log and standard error.
ACCDRVresult jit_options_report(const JitOptions *options, ACCDRVresult result,
                                const Complaint *complaint);
