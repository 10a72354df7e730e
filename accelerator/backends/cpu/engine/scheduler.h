// Runs a block's threads as fibers, from the moment that one of them has to wait.
#pragma once

#include "worker.h"

// Ends the running thread. After the block's last, the worker is back on its own stack.
_Noreturn void scheduler_end_thread(void);
