/* <acc/fp4.h>: accFp4_e2m1, in place of <cuda_fp4.h>. It is as the types of <acc/fp6.h>, which this
 * includes, but two of them pack into a byte. */
#ifndef ACC_FP4_H
#define ACC_FP4_H

#include <acc/detail/begin.h>

#include <acc/fp6.h>

#include ACC_BACKEND_PART_(fp4)

#include <acc/detail/end.h>

#endif
