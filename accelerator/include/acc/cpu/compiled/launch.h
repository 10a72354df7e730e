// The macros of <acc/launch.h> for the kernel compiler, whose front end has CUDA's launches.
#ifndef ACC_CPU_COMPILED_LAUNCH_H
#define ACC_CPU_COMPILED_LAUNCH_H

#include <acc/cpu/compiled/library.h>

// Only the macros below pass this, so a launch that was not rewritten does not compile.
enum accCpuLaunchKey : int { accCpuLaunchIsRewritten };

extern "C" {
// Clang looks these two up by name. The compiler replaces the calls to them.
int __cudaPushCallConfiguration(accCpuLaunchKey key, dim3 grid, dim3 block, size_t sharedBytes = 0,
                                struct accStreamObject *stream = nullptr);
int cudaLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                     size_t sharedBytes, struct accStreamObject *stream);
void accCpuLaunchInDeviceCode(void);
}

// The device pass sees host functions too. There a launch only has to instantiate its kernel.
#ifdef ACC_CPU_DEVICE_PASS
#define ACC_LAUNCHED(...) true ? ::accCpuLaunchInDeviceCode() : __VA_ARGS__
#else
#define ACC_LAUNCHED(...) __VA_ARGS__
#endif
#define ACC_LAUNCHED_INDIRECT(...) ACC_LAUNCHED(__VA_ARGS__)

// clang-format off
#define ACC_LAUNCH_CONFIG_(...) <<<::accCpuLaunchIsRewritten, __VA_ARGS__>>>
// clang-format on
#define ACC_LAUNCH_CONFIG(...) ACC_LAUNCH_CONFIG_(__VA_ARGS__)
#define accLaunch(...) ACC_LAUNCHED(__VA_ARGS__) ACC_LAUNCH_CONFIG_
#define accLaunchIndirect(...) ACC_LAUNCHED(__VA_ARGS__) ACC_LAUNCH_CONFIG_

#define ACC_EXTERN_SHARED extern __thread
#define ACC_SHARED_ARRAY(name, ...) name[] __VA_ARGS__ __asm__("accCpuDynamicSharedArray")

#endif
