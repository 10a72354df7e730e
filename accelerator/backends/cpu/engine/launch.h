// Checks a launch as CUDA does, and submits it.
#pragma once

#include "command.h"
#include "worker.h"

// A launch's command has these operands.
typedef struct {
  accCpuLaunch launch;
  const accCpuKernel *kernel; // NULL if a host compiler built it.
  bool is_cooperative;
} Launch;

// Whether the kernel of a kept launch is still there. Its module may have been unloaded.
bool launch_is_loaded(const Launch *whole);

// The next three return an error without making it the thread's last error.
accError_t launch_check(const Launch *whole);
accError_t launch_submit(const Launch *whole);
// For a launch that has its configuration and `kernel`. `arguments` points to each argument.
accError_t launch_submit_compiled(Launch whole, void **arguments);

// For accCpuLaunch's seesIndices, where the library has made the launch itself.
int launch_sees_indices(void);
