/* What <acc/runtime_api.h> needs from the CPU backend before it declares the functions. */
#ifndef ACC_CPU_BACKEND_H
#define ACC_CPU_BACKEND_H

#include <limits.h>
#include <stddef.h>

#include <acc/cpu/qualifiers.h>
#include <acc/neutral/graphs/types.h>
#include <acc/neutral/launches/types.h>
#include <acc/neutral/textures/types.h>
#include <acc/neutral/types.h>
#include <acc/neutral/vector_types.h>

#define ACC_API_ __attribute__((__visibility__("default")))
#define ACC_DEVICE_API_ ACC_API_

/* A host compiler leaves no record of a kernel's parameters. */
#if defined(ACC_KERNEL_SOURCE) && !defined(ACC_CPU_COMPILED) && __has_attribute(__error__)
#define ACC_BY_ADDRESS_API_                                                                        \
  ACC_API_ __attribute__((__error__("the fiber engine cannot launch a kernel by an untyped "       \
                                    "address: build this source with acc-cc --engine=compiled")))
#else
#define ACC_BY_ADDRESS_API_ ACC_API_
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* These two make it a link error to mix objects built for the CPU and for CUDA. Nothing reads them.
 * acc/cuda/runtime_api.h defines the same names, but with the other one thread-local. A linker
 * refuses to merge a thread-local symbol with a plain one, and its message shows the name. There
 * are two because LLD objects only if the thread-local definition comes first. */
extern __thread char accCpuAndCudaObjectsCannotBeLinkedTogether;
__attribute__((weak)) __thread char accCpuAndCudaObjectsCannotBeLinkedTogether;
extern char accCpuAndCudaObjectsCannotBeLinkedTogether2;
__attribute__((weak)) char accCpuAndCudaObjectsCannotBeLinkedTogether2;

/* For the C++ overloads, which know a variable's size: checks that `symbol` is a variable and that
 * the `bytes` at `offset` lie within its `size`. */
ACC_API_ accError_t accCpuCheckSymbol(const void *symbol, size_t size, size_t offset, size_t bytes);
#define ACC_CHECK_SYMBOL_ accCpuCheckSymbol

/* Has the devices report the compute capability that a source was compiled for, as in 750. */
ACC_API_ void accCpuChooseArch(int arch);
#if defined(ACC_CPU_CHOSEN_ARCH) && !defined(ACC_CPU_DEVICE_PASS)
__attribute__((__constructor__(101))) static void accCpuChooseThisArch_(void) {
  accCpuChooseArch(ACC_CPU_CHOSEN_ARCH);
}
#endif

/* Has the null stream be each thread's own, in the whole process. */
ACC_API_ void accCpuUsePerThreadStreams(void);
#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) && !defined(ACC_CPU_DEVICE_PASS)
__attribute__((__constructor__(101))) static void accCpuUseThisDefaultStream_(void) {
  accCpuUsePerThreadStreams();
}
#endif

#ifdef __cplusplus
}
#endif

#endif
