// libcu++ has its iterators from CUDA 13.1. With an older toolkit, only a use of one is an error.
#ifndef ACC_CUDA_CXX_ITERATOR_H
#define ACC_CUDA_CXX_ITERATOR_H

#if __has_include(<cuda/iterator>)
#include <cuda/iterator>
#endif

#endif
