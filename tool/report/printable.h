// File names and source text come from whoever wrote the code. On a terminal or in a CI log, their
// control characters could hide a finding or forge one, so those are shown as escapes.
#pragma once

#include <glib.h>

// Appends `length` bytes of `text`, or all if it is negative, and returns the columns they fill.
gsize printable_append(GString *out, const char *text, gssize length);

// Appends the formatted text, made printable, and a line break.
void printable_append_line(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);
