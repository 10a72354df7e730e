/* The version of libcu++, CUB and Thrust that the neutral headers mirror: that of CUDA 13.0. */
#ifndef ACC_NEUTRAL_CXX_VERSION_H
#define ACC_NEUTRAL_CXX_VERSION_H

#define ACC_CXX_VERSION 3000001
#define ACC_CXX_MAJOR_VERSION 3
#define ACC_CXX_MINOR_VERSION 0
#define ACC_CXX_PATCH_VERSION 1

#endif
