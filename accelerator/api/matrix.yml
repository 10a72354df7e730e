# A warp's matrix products.
version: 1
library: wmma

parts:
  wmma:
    header: acc/matrix.h
    headers:
      acc/matrix.h:
        replaces: [mma.h]
        cuda: [mma.h, acc/cuda/matrix.h]
        cpu: [acc/neutral/matrix/fragments.h]
        hip: [acc/neutral/matrix/fragments.h]
        kernels_only: true
    policy:
      formerly_unmapped: true
      provides: [acc/runtime.h, acc/runtime_api.h, acc/half.h]
      advice: >-
        acc::matrix has no elements of fewer than 8 bits. Use 8-bit ones, or keep this code under
        #ifdef ACC_BACKEND_CUDA.
      namespaces:
        nvcuda:
          to: acc::matrix
          members: []
        nvcuda::wmma:
          to: acc::matrix::wmma
          members: [
            fragment, matrix_a, matrix_b, accumulator, row_major, col_major, layout_t,
            mem_row_major, mem_col_major, fill_fragment, load_matrix_sync,
            store_matrix_sync, mma_sync, __float_to_tf32,
          ]
          lacks: [experimental, bmma_sync]
        nvcuda::wmma::precision:
          to: acc::matrix::wmma::precision
          members: [tf32]
