// Launches that name the kernel by its address, and point to its arguments.
#include "launch.h"
#include "module.h"
#include "registry.h"

#include <acc/cpu/launches/library.h>

#include <stdio.h>

static accError_t check_event(accEvent_t event) {
  return registry_has(event, RESOURCE_EVENT) ? accSuccess : accErrorInvalidResourceHandle;
}

// Checks the attributes. Most are hints, which the CPU ignores; only accLaunchAttributeCooperative
// changes how the kernel runs.
static accError_t read_attributes(const accLaunchConfig_t *config, bool *is_cooperative) {
  REQUIRE(config->attrs || !config->numAttrs, accErrorInvalidValue);
  for (unsigned i = 0; i < config->numAttrs; i++) switch (config->attrs[i].id) {
    case accLaunchAttributeCooperative: *is_cooperative = config->attrs[i].val.cooperative; break;
    case accLaunchAttributeProgrammaticEvent:
      TRY(check_event(config->attrs[i].val.programmaticEvent.event));
      break;
    case accLaunchAttributeLaunchCompletionEvent:
      TRY(check_event(config->attrs[i].val.launchCompletionEvent.event));
      break;
    case accLaunchAttributeIgnore:
    case accLaunchAttributeAccessPolicyWindow:
    case accLaunchAttributeProgrammaticStreamSerialization:
    case accLaunchAttributePriority:
    case accLaunchAttributeMemSyncDomainMap:
    case accLaunchAttributeMemSyncDomain:
    case accLaunchAttributePreferredSharedMemoryCarveout: break;
    default: return error_record(accErrorInvalidValue);
    }
  return accSuccess;
}

// Records the events that the attributes name. CUDA may record them as late as the end of the
// kernel, so this runs after the launch.
static accError_t record_events(const accLaunchConfig_t *config) {
  for (const accLaunchAttribute *each = config->attrs; each != config->attrs + config->numAttrs;
       each++) {
    if (each->id == accLaunchAttributeProgrammaticEvent)
      TRY(accEventRecord(each->val.programmaticEvent.event, config->stream));
    if (each->id == accLaunchAttributeLaunchCompletionEvent)
      TRY(accEventRecord(each->val.launchCompletionEvent.event, config->stream));
  }
  return accSuccess;
}

accError_t accCpuRunConfigured(const accLaunchConfig_t *config, const void *kernel,
                               void **arguments, const accCpuLaunch *bound) {
  TRY(device_check(device_current()));
  REQUIRE(config, accErrorInvalidValue);
  REQUIRE(kernel, accErrorInvalidDeviceFunction);
  Launch whole = {.kernel = module_find_kernel(module_resolve_kernel(kernel))};
  TRY(read_attributes(config, &whole.is_cooperative));
  if (!whole.kernel && !bound)
    fputs("acc: a launch by address names no kernel that the kernel compiler has built; build the "
          "kernel's source with acc-cc --engine=compiled\n",
          stderr);
  REQUIRE(whole.kernel || bound, accErrorInvalidDeviceFunction);
  if (bound) whole.launch = *bound;
  whole.launch.grid = config->gridDim;
  whole.launch.block = config->blockDim;
  whole.launch.sharedBytes = config->dynamicSmemBytes;
  whole.launch.stream = config->stream;
  TRY(whole.kernel ? launch_submit_compiled(whole, arguments) : launch_submit(&whole));
  return config->attrs ? record_events(config) : accSuccess;
}

accError_t accLaunchKernelExC(const accLaunchConfig_t *config, const void *kernel,
                              void **arguments) {
  return accCpuRunConfigured(config, kernel, arguments, NULL);
}

accError_t accLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                           size_t sharedBytes, accStream_t stream) {
  accLaunchConfig_t config = {grid, block, sharedBytes, stream, NULL, 0};
  return accLaunchKernelExC(&config, kernel, arguments);
}

accError_t accLaunchCooperativeKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                                      size_t sharedBytes, accStream_t stream) {
  accLaunchAttribute cooperative = {.id = accLaunchAttributeCooperative, .val.cooperative = 1};
  accLaunchConfig_t config = {grid, block, sharedBytes, stream, &cooperative, 1};
  return accLaunchKernelExC(&config, kernel, arguments);
}
