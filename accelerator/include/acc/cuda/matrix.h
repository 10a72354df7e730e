/* On CUDA, acc::matrix is nvcuda. */
#ifndef ACC_CUDA_MATRIX_H
#define ACC_CUDA_MATRIX_H

#ifdef __cplusplus
namespace nvcuda {}
namespace acc {
namespace matrix = ::nvcuda;
}
#endif

#endif
