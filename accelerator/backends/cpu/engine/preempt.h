// Breaks into a thread that spins on a volatile variable, and so never calls anything that yields.
#pragma once

#include "worker.h"

// Watches the calling thread until it is next found outside a kernel. Cheap when it already does.
void preempt_watch(void);
