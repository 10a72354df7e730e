// A Makefile probes the compiler with $(shell ...), where a failure is an answer and not an error.
#pragma once

#include <stdbool.h>

// Whether this process runs in such a call of the nearest make above it.
bool make_query_is_running(void);
