/* <acc/library_types.h>: element types as run-time values, for routines such as accblasGemmEx. R is
 * real and C complex; then come the bits of each part, and F for floating point, BF for bfloat16, I
 * for signed or U for unsigned. <acc/runtime.h> includes this header, and
 * acc/neutral/values/library_types.h lists them. */
#ifndef ACC_LIBRARY_TYPES_H
#define ACC_LIBRARY_TYPES_H

#include <acc/detail/begin.h>

#include ACC_BACKEND_PART_(library_types)

#include <acc/detail/end.h>

#endif
