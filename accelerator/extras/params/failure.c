#include "failure.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

static _Thread_local char message[2048];

void failure_record(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  // Names come from files, and must not break the line or drive a terminal.
  for (char *c = message; *c; c++)
    if (iscntrl((unsigned char)*c)) *c = '?';
}

const char *accParamsError(void) { return message; }
