// In the host code that nvcc generates, a line is broken in two wherever it uses a macro from a
// system header, which each name of the interface is. Every part starts in column 1, so two
// statements can end up with the same position. Without optimisation, GCC emits a nop or keeps a
// jump for each position that has no instruction yet. So the break can change the instructions,
// although never what they do.
#pragma once

#include <glib.h>

// Returns preprocessed `text` with each part of a broken line indented past the parts before it.
GString *line_markers_keep_columns(const char *text);
