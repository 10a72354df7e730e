// What the typed launches of <acc/runtime.h> call. Nothing here is for users.
#ifndef ACC_CPU_LAUNCHES_LIBRARY_H
#define ACC_CPU_LAUNCHES_LIBRARY_H

#include <acc/cpu/launch_record.h>
#include <acc/neutral/launches/types.h>

#ifdef __cplusplus
extern "C" {
#endif

// accLaunchKernelExC. If a host compiler built the kernel, `bound` has it bound to its arguments.
// That may be NULL.
__attribute__((__visibility__("default"))) accError_t
accCpuRunConfigured(const accLaunchConfig_t *config, const void *kernel, void **arguments,
                    const accCpuLaunch *bound);

#ifdef __cplusplus
}
#endif

#endif
