/* <acc/half.h>: IEEE half precision for C++ host code and kernels, in place of <cuda_fp16.h>.
 *
 * The types (__half, __half2, half, half2) and their functions (__float2half, __hadd2, hexp, ...)
 * are part of the kernel dialect and keep their names. Every operation rounds to nearest even and
 * keeps subnormals. */
#ifndef ACC_HALF_H
#define ACC_HALF_H

#include <acc/detail/begin.h>

#include ACC_BACKEND_PART_(half)

#include <acc/detail/end.h>

#endif
