/* <acc/cuda_namespaces.h> on CUDA. */
#ifndef ACC_CUDA_LAYER_NAMESPACES_H
#define ACC_CUDA_LAYER_NAMESPACES_H

#ifdef __cplusplus
#include <acc/cuda/cxx.h>
#include <acc/cuda/matrix.h>

namespace cooperative_groups {}
namespace acc {
namespace groups = ::cooperative_groups;
}

#ifdef cub
namespace cub {}
namespace acc {
using namespace ::cub;
}
#endif
#endif

#endif
