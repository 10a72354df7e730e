/* CUDA's declaration qualifiers on HIP. In a kernel source, clang has defined the execution and
 * memory spaces. */
#ifndef ACC_HIP_QUALIFIERS_H
#define ACC_HIP_QUALIFIERS_H

#ifndef __HIP__
#define __host__
#define __device__
#define __global__
#define __shared__
#define __constant__
#define __managed__
#endif
#define __grid_constant__
#define __maxnreg__(count)
#define __inline_hint__
#ifndef __align__
#define __align__(bytes) __attribute__((__aligned__(bytes)))
#endif
#define __builtin_align__(bytes) __align__(bytes)
#ifndef __forceinline__
#define __forceinline__ inline __attribute__((always_inline))
#endif

#endif
