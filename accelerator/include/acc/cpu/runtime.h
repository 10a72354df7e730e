/* What <acc/runtime.h> adds to <acc/runtime_api.h> on the CPU backend. */
#ifndef ACC_CPU_RUNTIME_H
#define ACC_CPU_RUNTIME_H

#ifdef __cplusplus
#include <acc/neutral/graphs/overloads.h>
#include <acc/neutral/overloads.h>
#include <acc/neutral/textures/formats.h>
#ifdef ACC_KERNEL_SOURCE
#include <acc/cpu/kernel.h>
#endif
#include <acc/cpu/launches/overloads.h>
#endif

#endif
