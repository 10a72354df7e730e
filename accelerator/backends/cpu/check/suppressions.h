// The kinds of report, and those that the user has switched off. docs/checker.md gives the formats.
#pragma once

#include "trace.h"

typedef enum {
  OUT_OF_BOUNDS,
  MISALIGNED,
  USE_AFTER_FREE,
  UNINITIALIZED,
  RACE,
  SAME_VALUE, // A race of writes that store the same value. It is reported as a race.
  HOST_ACCESS,
  DEVICE_ACCESS,
  UNSYNCHRONIZED,
  DIVERGENT_BARRIER,
  BUG_KINDS
} BugKind;

// As in a report.
const char *bug_kind_name(BugKind kind);

// Reads ACC_CHECK_IGNORE and ACC_CHECK_SUPPRESSIONS. An error in them ends the program.
void suppressions_read(void);
bool suppressions_cover(BugKind kind, const Place *place);
