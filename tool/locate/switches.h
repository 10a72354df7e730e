// The environment variables that switch on an option of acc-cc's, for a whole build.
#pragma once

#include <glib.h>
#include <stdbool.h>

#define CHECK_VARIABLE "ACC_CHECK"
#define LOCKSTEP_VARIABLE "ACC_CPU_LOCKSTEP"

static inline bool switch_is_on(const char *variable) {
  const char *value = g_getenv(variable);
  return value && *value && !g_str_equal(value, "0");
}
