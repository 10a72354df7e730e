// For calls that must print nothing, though the library beneath them would.
#pragma once

#include "check.h"

#include <unistd.h>

// Runs `test`, and fails if it writes to standard output or standard error. That is then shown.
static inline void check_silent(void (*test)(void)) {
  FILE *log = tmpfile();
  CHECK(log);
  if (!log) return;
  const int output = dup(STDOUT_FILENO), errors = dup(STDERR_FILENO);
  fflush(NULL);
  dup2(fileno(log), STDOUT_FILENO);
  dup2(fileno(log), STDERR_FILENO);
  test();
  fflush(NULL);
  dup2(output, STDOUT_FILENO);
  dup2(errors, STDERR_FILENO);
  close(output);
  close(errors);
  int printed = 0;
  CHECK_OK(fseek(log, 0, SEEK_SET));
  for (int letter; (letter = getc(log)) != EOF; printed++) putchar(letter);
  CHECK_EQ(printed, 0);
  fclose(log);
}
