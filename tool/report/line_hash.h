// primaryLocationLineHash, by which GitHub's code scanning knows an alert again. Its upload action
// computes the same value and warns of any other, so this has to agree with it: a polynomial hash
// of the 100 UTF-16 units from a line's start, without spaces and tabs, and then how many lines up
// to this one have that hash.
#pragma once

#include "source/source_file.h"

// The hash of each line of `file`, as a string. Line 1 is at index 0.
GPtrArray *line_hashes(const SourceFile *file);
