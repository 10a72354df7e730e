/* The macro of <acc/ptx.h> on HIP. A statement is an error only if it is compiled into a kernel. */
#ifndef ACC_HIP_PTX_H
#define ACC_HIP_PTX_H

#ifdef __HIP__
__device__ void accHipInlinePtx_(void) __attribute__((__error__(
    "inline PTX is missing on HIP: write it in C++, or keep it under #ifndef ACC_BACKEND_HIP")));
#endif
#define ACC_PTX(...) accHipInlinePtx_()

#endif
