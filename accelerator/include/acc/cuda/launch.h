/* On CUDA the macros of <acc/launch.h> give the tokens that they replaced. */
#ifndef ACC_CUDA_LAUNCH_H
#define ACC_CUDA_LAUNCH_H

/* clang-format off */
#define ACC_LAUNCH_CONFIG_(...) <<<__VA_ARGS__>>>
/* clang-format on */
#define accLaunch(...) __VA_ARGS__ ACC_LAUNCH_CONFIG_
#define accLaunchIndirect(...) __VA_ARGS__ ACC_LAUNCH_CONFIG_
#define ACC_LAUNCHED(...) __VA_ARGS__
#define ACC_LAUNCHED_INDIRECT(...) __VA_ARGS__
#define ACC_LAUNCH_CONFIG(...) ACC_LAUNCH_CONFIG_(__VA_ARGS__)
#define ACC_EXTERN_SHARED extern __shared__
#define ACC_SHARED_ARRAY(name, ...) name[] __VA_ARGS__

#endif
