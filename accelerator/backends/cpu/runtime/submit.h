// The one path of stream work, behind accCpuSubmit.
#pragma once

#include "command.h"

// Whether a command that the calling thread submits now might be kept for later.
bool submit_may_keep(void);

// Waits for the current device's work, before something that it may use is freed. Captured work is
// not the device's yet, and in a kernel this does nothing.
accError_t submit_wait_for_device(void);
