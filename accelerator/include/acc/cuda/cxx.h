// On CUDA, acc::cxx is cuda.
#ifndef ACC_CUDA_CXX_H
#define ACC_CUDA_CXX_H

namespace cuda {}
namespace acc {
namespace cxx = ::cuda;
}

#endif
