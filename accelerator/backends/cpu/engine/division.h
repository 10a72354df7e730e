// Integer division by zero, which on a GPU gives some value and goes on. Threads whose results are
// never stored often do it.
#pragma once

#include <stdbool.h>
#include <ucontext.h>

// If `context` stopped at an integer division, gives it a result of all ones and steps past it.
bool division_skip(ucontext_t *context);
