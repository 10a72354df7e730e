// Checks a launch as CUDA does, and submits it.
#pragma once

#include "worker.h"

// `kernel` is NULL for a kernel that a host compiler built. Errors become the last error.
void launch_start(const accCpuLaunch *launch, const accCpuKernel *kernel);
