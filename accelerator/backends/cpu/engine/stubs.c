// What the host's code of a compiled source calls to launch a kernel. At a compiled kernel's
// address is a "stub", which finds the configuration here and passes on its arguments.
#include "launch.h"
#include "module.h"

#include <acc/cpu/compiled/library.h>

#include <stdio.h>

int accCpuPushConfiguration(int key, dim3 grid, dim3 block, size_t sharedBytes,
                            accStream_t stream) {
  (void)key;
  Worker *worker = worker_get();
  if (!worker) return error_record(accErrorMemoryAllocation);
  worker->configurations[worker->pushed++ % MOST_NESTED_LAUNCHES] =
      (accCpuLaunch){.grid = grid, .block = block, .sharedBytes = sharedBytes, .stream = stream};
  return 0;
}

static bool is_origin(uint3 index) { return !index.x && !index.y && !index.z; }

// Gives the configuration of the launch that called a stub, or returns false if the stub is to do
// nothing.
//
// A source built for fibers launches a kernel by calling it once in each thread. If the kernel is
// in a compiled source, each of those calls reaches its stub. The first thread's call then launches
// the real kernel, which runs after this grid.
static bool take_configuration(const char *name, accCpuLaunch *launch) {
  if (in_kernel()) {
    *launch = *this_worker->grid->launch;
    return is_origin(accCpuThreadIdx) && is_origin(accCpuBlockIdx);
  }
  if (this_worker && this_worker->pushed) {
    *launch = this_worker->configurations[--this_worker->pushed % MOST_NESTED_LAUNCHES];
    return true;
  }
  fprintf(stderr, "acc: kernel %s was called like a function; launch it with accLaunch\n", name);
  error_record(accErrorMissingConfiguration);
  return false;
}

void accCpuLaunchKernel(const accCpuKernel *kernel, void **arguments) {
  accCpuLaunch launch;
  if (take_configuration(kernel->name, &launch))
    error_record(launch_submit_compiled((Launch){.launch = launch, .kernel = kernel}, arguments));
}

void accCpuLaunchImport(const char *name, const void *target, void (*call)(const void *),
                        const void *arguments, size_t bytes) {
  if (in_kernel() || module_find_kernel(target)) {
    call(arguments);
    return;
  }
  accCpuLaunch launch;
  if (!take_configuration(name, &launch)) return;
  launch.name = name;
  launch.kernel = target;
  launch.body = arguments;
  launch.bodyBytes = bytes;
  launch.runThread = call;
  launch.seesIndices = launch_sees_indices;
  accCpuRun(&launch);
}
