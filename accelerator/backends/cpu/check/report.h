// Writes reports to stderr and to the file that ACC_CHECK_LOG names. Each is written when it first
// happens, since the program may not live to its exit, and from then on only counted.
#pragma once

#include "suppressions.h"

#define FORMAT(index) __attribute__((format(printf, index, (index) + 1)))

// Counts a bug at `place`, which may involve an `other`. Returns true if it is new and is not
// suppressed: the caller then says what it is, and ends it. `*cache` spares the look-up next time.
bool report_begin(BugKind kind, const Place *place, const Place *other, void **cache);
// The first of these is the error, and the others are notes. `who` and `place` may be NULL.
FORMAT(3) void report_say(const Place *place, const char *who, const char *format, ...);
void report_end(const char *cure);

// Each of these is said once for the same text.
FORMAT(1) void report_unchecked(const char *format, ...);
void report_checked(const char *kernel);

void report_start(void);
// Gives the counts, and returns how many reports this process has made.
unsigned report_sum_up(void);
