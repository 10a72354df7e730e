#include "jit_options.h"

#include <stdio.h>
#include <string.h>

// The place of an option's value, or NULL.
static void **value_of(ACCDRVjit_option option, unsigned count, const ACCDRVjit_option *options,
                       void **values) {
  for (unsigned i = 0; i < count; i++)
    if (options[i] == option) return &values[i];
  return NULL;
}

// A size is given in place of a pointer, and is replaced by the number of bytes written.
static size_t empty_log(void *const *log, void **size) {
  size_t bytes = log && *log && size ? (unsigned)(uintptr_t)*size : 0;
  if (bytes) *(char *)*log = '\0';
  if (size) *size = NULL;
  return bytes;
}

ACCDRVresult jit_options_read(unsigned count, const ACCDRVjit_option *options, void **values,
                              JitOptions *read) {
  REQUIRE(!count || (options && values), ACCDRV_ERROR_INVALID_VALUE);
  for (unsigned i = 0; i < count; i++)
    REQUIRE((unsigned)options[i] <= ACCDRV_JIT_FAST_COMPILE, ACCDRV_ERROR_INVALID_VALUE);
  void **time = value_of(ACCDRV_JIT_WALL_TIME, count, options, values);
  if (time) memcpy((void *)time, &(float){0}, sizeof(float));
  empty_log(value_of(ACCDRV_JIT_INFO_LOG_BUFFER, count, options, values),
            value_of(ACCDRV_JIT_INFO_LOG_BUFFER_SIZE_BYTES, count, options, values));
  void **log = value_of(ACCDRV_JIT_ERROR_LOG_BUFFER, count, options, values);
  void **size = value_of(ACCDRV_JIT_ERROR_LOG_BUFFER_SIZE_BYTES, count, options, values);
  *read = (JitOptions){log ? *log : NULL, empty_log(log, size), size};
  return ACCDRV_SUCCESS;
}

ACCDRVresult jit_options_report(const JitOptions *options, ACCDRVresult result,
                                const Complaint *complaint) {
  if (result == ACCDRV_SUCCESS) return result;
  fprintf(stderr, "acc: %s\n", complaint->text);
  if (!options->error_log_size) return result;
  snprintf(options->error_log, options->error_log_size, "%s", complaint->text);
  *options->error_log_used = (void *)strlen(options->error_log);
  return result;
}
