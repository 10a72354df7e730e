// Tells the calls that order the lanes of a warp: the dialect's own, and the project's functions
// and macros that lead to one.
#pragma once

#include "scan/classify/uses.h"

bool is_barrier(const FileUses *file, int token);
