/* What <acc/runtime.h> adds to <acc/runtime_api.h> on HIP. */
#ifndef ACC_HIP_RUNTIME_H
#define ACC_HIP_RUNTIME_H

#ifdef __cplusplus
#include <acc/hip/launches.h>
#include <acc/neutral/graphs/overloads.h>
#include <acc/neutral/textures/formats.h>
#ifdef ACC_KERNEL_SOURCE
#include <acc/hip/kernel.h>
#endif
#endif

#endif
