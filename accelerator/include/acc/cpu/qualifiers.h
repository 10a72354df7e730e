// CUDA's declaration qualifiers on the CPU, in C and C++, for host and kernel sources alike.
#ifndef ACC_CPU_QUALIFIERS_H
#define ACC_CPU_QUALIFIERS_H

#ifdef ACC_CPU_COMPILED
#include <acc/cpu/compiled/qualifiers.h>
#else
// A host compiler sees one processor and one memory, so these have nothing left to say.
#define __host__
#define __device__
#define __global__
#define __constant__
#define __managed__
#define __grid_constant__
#define __launch_bounds__(...)
#ifdef ACC_KERNEL_SOURCE
// A block stays on one host thread, which runs one block at a time. Kernels count on an array
// being aligned for wider types than its own. The attribute could lower an alignment, so it is
// large.
#define __shared__ thread_local __attribute__((__aligned__(128)))
#else
#define __shared__
#endif
#endif

#define __maxnreg__(count)
#define __inline_hint__

#define __align__(bytes) __attribute__((__aligned__(bytes)))
#define __builtin_align__(bytes) __align__(bytes)

// Not always_inline, with which host compilers refuse recursion that nvcc accepts.
#define __forceinline__ __inline__

#ifdef ACC_KERNEL_SOURCE
// Empty, because libstdc++ writes __attribute__((__noinline__)), which must stay valid.
#define __noinline__
#ifdef __clang__
// clang would take these to mean that no other thread writes there, even across a barrier.
#define __restrict__
#define __restrict
#endif
#endif

#endif
