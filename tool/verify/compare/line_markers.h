// nvcc's host text breaks a line wherever a macro of a system header stands in it, as each name of
// the interface may. The parts all start in column 1, so two statements can share a position.
// Without optimisation GCC emits a nop, or keeps a jump, for a position that has no instruction
// yet. So such a break can change the instructions, and never what they do.
#pragma once

#include <glib.h>

// Returns preprocessed `text` with each part of a broken line indented past the parts before it.
GString *line_markers_keep_columns(const char *text);
