/* What <acc/runtime.h> needs from the CPU backend before it declares the functions. */
#ifndef ACC_CPU_BACKEND_H
#define ACC_CPU_BACKEND_H

#include <limits.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C++" {
#endif
#include <acc/cpu/qualifiers.h>
#include <acc/cpu/types.h>
#include <acc/cpu/vector_types.h>
#include <acc/library_types.h>
#ifdef __cplusplus
}
#endif

#define ACC_RUNTIME_VERSION 13000
#define ACC_HAS_RUNTIME 1
#define ACC_HAS_RUNTIME_API 1
#define ACC_HAS_RUNTIME_TYPES 1
#define ACC_HAS_VECTOR_TYPES 1

#define ACC_API_ __attribute__((visibility("default")))
#define ACC_DEVICE_API_ ACC_API_
#define ACC_HOST_DEVICE_

#ifdef __cplusplus
extern "C" {
#endif

/* acc/cuda/backend.h defines these bytes too, with the other one thread-local. Linkers refuse to
 * merge the two kinds, and name the symbol. There are two because LLD objects only if the
 * thread-local definition comes first. Nothing reads them. */
extern __thread char accCpuAndCudaObjectsCannotBeLinkedTogether;
__attribute__((weak)) __thread char accCpuAndCudaObjectsCannotBeLinkedTogether;
extern char accCpuAndCudaObjectsCannotBeLinkedTogether2;
__attribute__((weak)) char accCpuAndCudaObjectsCannotBeLinkedTogether2;

/* For the C++ overloads, which know a variable's size: checks that `symbol` is a variable and that
 * the `bytes` at `offset` lie within its `size`. */
ACC_API_ accError_t accCpuCheckSymbol(const void *symbol, size_t size, size_t offset, size_t bytes);

#ifdef __cplusplus
}
#endif

#endif
