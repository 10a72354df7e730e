/* On CUDA, namespace acc has CUB's members. */
#ifndef ACC_CUDA_COLLECTIVES_H
#define ACC_CUDA_COLLECTIVES_H

#include <cub/version.cuh>

namespace acc {
using namespace ::cub;
}

#if CUB_VERSION >= 300000
#include <acc/detail/operators.h>
#endif

#endif
