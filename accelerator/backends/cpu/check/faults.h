// Accesses by code that has no checks, which show as faults on closed pages: those of the host, and
// those of libraries. accCpuCheckBuffer is here too.
#pragma once

#include <stdbool.h>

// The observer's event.
bool faults_explain(void *address, void *signal_context);
