// After --fix: the lines that a CMake or Make build needs in order to find the interface.
#pragma once

#include <glib.h>

void build_advice_append(GString *text);
