/* <acc/cuda_names.h>: each neutral name as a macro for CUDA's, with no vendor's header. It is for a
 * project's own layer that defines CUDA's names for another vendor, or as stubs:
 *
 *   #include <hip/hip_runtime.h>
 *   #define cudaMalloc hipMalloc
 *   #include <acc/cuda_names.h>   // accMalloc is cudaMalloc, and so hipMalloc.
 *
 * It has the macros of <acc/launch.h> and <acc/ptx.h> too, and accDevicePropClockRate(prop) and its
 * kin read the field. It declares nothing: <acc/cuda_namespaces.h> has the namespaces. Include it
 * after the layer's own macros, as often as you like: each time, those of <acc/target.h> mirror
 * what is defined by then. On any backend but CUDA's it is <acc/target.h> alone.
 *
 * If the layer defines ACC_OWN_RUNTIME, <acc/groups.h> and <acc/groups/...> include the headers
 * that its vendor has under CUDA's names, such as <cooperative_groups.h>, and not the runtime. */
#include <acc/target.h>

#ifndef ACC_CUDA_NAMES_H
#define ACC_CUDA_NAMES_H
#include ACC_BACKEND_PART_(cuda_names)
#endif
