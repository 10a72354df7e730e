# Sparse linear algebra, in place of cuSPARSE.
version: 1
library: cusparse
link:
  title: cuSPARSE
  cuda: [cusparse]
  hip: [hipsparse]
spelling:
  cuda: {accsparse: cusparse, ACCSPARSE: CUSPARSE}
  hip: {accsparse: hipsparse, ACCSPARSE: HIPSPARSE}

parts:
  sparse:
    header: acc/sparse.h
    headers:
      acc/sparse.h:
        replaces: [cusparse.h, cusparse_v2.h]
        cuda: [cusparse.h]
        cpu: [acc/neutral/sparse/types.h]
        hip: [acc/hip/sparse.h]
    guards:
      ACC_HAS_SPARSE: {cuda: CUSPARSE_H_, also: [CUSPARSEAPI], header: acc/target.h}
    functions:
      - accsparseCreate
      - accsparseDestroy
      - accsparseGetVersion
      - accsparseGetErrorName
      - accsparseGetErrorString
      - accsparseSetStream
      - accsparseGetStream
      - accsparseSetPointerMode
      - accsparseGetPointerMode
      - accsparseCreateSpVec
      - accsparseCreateConstSpVec
      - accsparseDestroySpVec
      - accsparseSpVecGet
      - accsparseSpVecGetIndexBase
      - accsparseSpVecGetValues
      - accsparseSpVecSetValues
      - accsparseCreateDnVec
      - accsparseCreateConstDnVec
      - accsparseDestroyDnVec
      - accsparseDnVecGet
      - accsparseDnVecGetValues
      - accsparseDnVecSetValues
      - accsparseCreateDnMat
      - accsparseCreateConstDnMat
      - accsparseDestroyDnMat
      - accsparseDnMatGet
      - accsparseDnMatGetValues
      - accsparseDnMatSetValues
      - accsparseCreateCsr
      - accsparseCreateConstCsr
      - accsparseCreateCsc
      - accsparseCreateConstCsc
      - accsparseCsrGet
      - accsparseCscGet
      - accsparseCsrSetPointers
      - accsparseCscSetPointers
      - accsparseCreateCoo
      - accsparseCreateConstCoo
      - accsparseCooGet
      - accsparseCooSetPointers
      - accsparseDestroySpMat
      - accsparseSpMatGetSize
      - accsparseSpMatGetFormat
      - accsparseSpMatGetIndexBase
      - accsparseSpMatGetValues
      - accsparseSpMatSetValues
      - accsparseSpMatGetAttribute
      - accsparseSpMatSetAttribute
      - accsparseDnMatSetStridedBatch
      - accsparseDnMatGetStridedBatch
      - accsparseCsrSetStridedBatch
      - accsparseCooSetStridedBatch
      - accsparseSpMatGetStridedBatch
      - accsparseAxpby
      - accsparseGather
      - accsparseScatter
      - accsparseRot
      - accsparseSpVV_bufferSize
      - accsparseSpVV
      - accsparseSpMV_bufferSize
      - accsparseSpMV_preprocess
      - accsparseSpMV
      - accsparseSpMM_bufferSize
      - accsparseSpMM_preprocess
      - accsparseSpMM
      - accsparseSDDMM_bufferSize
      - accsparseSDDMM_preprocess
      - accsparseSDDMM
      - accsparseSpGEMM_createDescr
      - accsparseSpGEMM_destroyDescr
      - accsparseSpGEMM_workEstimation
      - accsparseSpGEMM_compute
      - accsparseSpGEMM_copy
      - accsparseSpSV_createDescr
      - accsparseSpSV_destroyDescr
      - accsparseSpSV_bufferSize
      - accsparseSpSV_analysis
      - accsparseSpSV_solve
      - accsparseSpSM_createDescr
      - accsparseSpSM_destroyDescr
      - accsparseSpSM_bufferSize
      - accsparseSpSM_analysis
      - accsparseSpSM_solve
      - accsparseSparseToDense_bufferSize
      - accsparseSparseToDense
      - accsparseDenseToSparse_bufferSize
      - accsparseDenseToSparse_analysis
      - accsparseDenseToSparse_convert
      - accsparseCreateMatDescr
      - accsparseDestroyMatDescr
      - accsparseSetMatType
      - accsparseSetMatFillMode
      - accsparseSetMatDiagType
      - accsparseSetMatIndexBase
      - accsparseGetMatType
      - accsparseGetMatFillMode
      - accsparseGetMatDiagType
      - accsparseGetMatIndexBase
      - accsparseCreateIdentityPermutation
      - accsparseXcoosort_bufferSizeExt
      - accsparseXcoosortByRow
      - accsparseXcoosortByColumn
      - accsparseXcsrsort_bufferSizeExt
      - accsparseXcsrsort
      - accsparseXcscsort_bufferSizeExt
      - accsparseXcscsort
      - accsparseXcoo2csr
      - accsparseXcsr2coo
      - accsparseCsr2cscEx2_bufferSize
      - accsparseCsr2cscEx2
      - accsparseSnnz
      - accsparseDnnz
      - accsparseCnnz
      - accsparseZnnz
      - accsparseScsrgeam2_bufferSizeExt
      - accsparseDcsrgeam2_bufferSizeExt
      - accsparseCcsrgeam2_bufferSizeExt
      - accsparseZcsrgeam2_bufferSizeExt
      - accsparseXcsrgeam2Nnz
      - accsparseScsrgeam2
      - accsparseDcsrgeam2
      - accsparseCcsrgeam2
      - accsparseZcsrgeam2
      - accsparseCreateCsrilu02Info
      - accsparseDestroyCsrilu02Info
      - accsparseScsrilu02_bufferSize
      - accsparseDcsrilu02_bufferSize
      - accsparseCcsrilu02_bufferSize
      - accsparseZcsrilu02_bufferSize
      - accsparseScsrilu02_analysis
      - accsparseDcsrilu02_analysis
      - accsparseCcsrilu02_analysis
      - accsparseZcsrilu02_analysis
      - accsparseScsrilu02
      - accsparseDcsrilu02
      - accsparseCcsrilu02
      - accsparseZcsrilu02
      - accsparseXcsrilu02_zeroPivot
      - accsparseCreateCsric02Info
      - accsparseDestroyCsric02Info
      - accsparseScsric02_bufferSize
      - accsparseDcsric02_bufferSize
      - accsparseCcsric02_bufferSize
      - accsparseZcsric02_bufferSize
      - accsparseScsric02_analysis
      - accsparseDcsric02_analysis
      - accsparseCcsric02_analysis
      - accsparseZcsric02_analysis
      - accsparseScsric02
      - accsparseDcsric02
      - accsparseCcsric02
      - accsparseZcsric02
      - accsparseXcsric02_zeroPivot
      - accsparseSgtsv2_bufferSizeExt
      - accsparseDgtsv2_bufferSizeExt
      - accsparseCgtsv2_bufferSizeExt
      - accsparseZgtsv2_bufferSizeExt
      - accsparseSgtsv2
      - accsparseDgtsv2
      - accsparseCgtsv2
      - accsparseZgtsv2
      - accsparseSgtsv2_nopivot_bufferSizeExt
      - accsparseDgtsv2_nopivot_bufferSizeExt
      - accsparseCgtsv2_nopivot_bufferSizeExt
      - accsparseZgtsv2_nopivot_bufferSizeExt
      - accsparseSgtsv2_nopivot
      - accsparseDgtsv2_nopivot
      - accsparseCgtsv2_nopivot
      - accsparseZgtsv2_nopivot
      - accsparseSgtsv2StridedBatch_bufferSizeExt
      - accsparseDgtsv2StridedBatch_bufferSizeExt
      - accsparseCgtsv2StridedBatch_bufferSizeExt
      - accsparseZgtsv2StridedBatch_bufferSizeExt
      - accsparseSgtsv2StridedBatch
      - accsparseDgtsv2StridedBatch
      - accsparseCgtsv2StridedBatch
      - accsparseZgtsv2StridedBatch
      - accsparseSgtsvInterleavedBatch_bufferSizeExt
      - accsparseDgtsvInterleavedBatch_bufferSizeExt
      - accsparseCgtsvInterleavedBatch_bufferSizeExt
      - accsparseZgtsvInterleavedBatch_bufferSizeExt
      - accsparseSgtsvInterleavedBatch
      - accsparseDgtsvInterleavedBatch
      - accsparseCgtsvInterleavedBatch
      - accsparseZgtsvInterleavedBatch
    types:
      - accsparseHandle_t
      - accsparseMatDescr_t
      - accsparseSpVecDescr_t
      - accsparseDnVecDescr_t
      - accsparseSpMatDescr_t
      - accsparseDnMatDescr_t
      - accsparseSpSVDescr_t
      - accsparseSpSMDescr_t
      - accsparseSpGEMMDescr_t
      - accsparseConstSpVecDescr_t
      - accsparseConstDnVecDescr_t
      - accsparseConstSpMatDescr_t
      - accsparseConstDnMatDescr_t
      - accsparseCsrilu02Info_t: {cuda: csrilu02Info_t, hip: csrilu02Info_t}
      - accsparseCsric02Info_t: {cuda: csric02Info_t, hip: csric02Info_t}
    constants:
      ACCSPARSE_VER_MAJOR: 12
      ACCSPARSE_VER_MINOR: 6
      ACCSPARSE_VER_PATCH: 3
      ACCSPARSE_VERSION: 12603
    enumerations:
      - typedefs: [accsparseStatus_t]
        names_macro: ACCSPARSE_STATUS_NAMES_
        values:
          ACCSPARSE_STATUS_SUCCESS: 0
          ACCSPARSE_STATUS_NOT_INITIALIZED: 1
          ACCSPARSE_STATUS_ALLOC_FAILED: 2
          ACCSPARSE_STATUS_INVALID_VALUE: 3
          ACCSPARSE_STATUS_ARCH_MISMATCH: 4
          ACCSPARSE_STATUS_MAPPING_ERROR: 5
          ACCSPARSE_STATUS_EXECUTION_FAILED: 6
          ACCSPARSE_STATUS_INTERNAL_ERROR: 7
          ACCSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: 8
          ACCSPARSE_STATUS_ZERO_PIVOT: 9
          ACCSPARSE_STATUS_NOT_SUPPORTED: 10
          ACCSPARSE_STATUS_INSUFFICIENT_RESOURCES: 11
      - typedefs: [accsparsePointerMode_t]
        values:
          ACCSPARSE_POINTER_MODE_HOST: 0
          ACCSPARSE_POINTER_MODE_DEVICE: 1
      - typedefs: [accsparseAction_t]
        values:
          ACCSPARSE_ACTION_SYMBOLIC: 0
          ACCSPARSE_ACTION_NUMERIC: 1
      - typedefs: [accsparseMatrixType_t]
        values:
          ACCSPARSE_MATRIX_TYPE_GENERAL: 0
          ACCSPARSE_MATRIX_TYPE_SYMMETRIC: 1
          ACCSPARSE_MATRIX_TYPE_HERMITIAN: 2
          ACCSPARSE_MATRIX_TYPE_TRIANGULAR: 3
      - typedefs: [accsparseFillMode_t]
        values:
          ACCSPARSE_FILL_MODE_LOWER: 0
          ACCSPARSE_FILL_MODE_UPPER: 1
      - typedefs: [accsparseDiagType_t]
        values:
          ACCSPARSE_DIAG_TYPE_NON_UNIT: 0
          ACCSPARSE_DIAG_TYPE_UNIT: 1
      - typedefs: [accsparseIndexBase_t]
        values:
          ACCSPARSE_INDEX_BASE_ZERO: 0
          ACCSPARSE_INDEX_BASE_ONE: 1
      - typedefs: [accsparseOperation_t]
        values:
          ACCSPARSE_OPERATION_NON_TRANSPOSE: 0
          ACCSPARSE_OPERATION_TRANSPOSE: 1
          ACCSPARSE_OPERATION_CONJUGATE_TRANSPOSE: 2
      - typedefs: [accsparseDirection_t]
        values:
          ACCSPARSE_DIRECTION_ROW: 0
          ACCSPARSE_DIRECTION_COLUMN: 1
      - typedefs: [accsparseSolvePolicy_t]
        values:
          ACCSPARSE_SOLVE_POLICY_NO_LEVEL: 0
          ACCSPARSE_SOLVE_POLICY_USE_LEVEL: 1
      - typedefs: [accsparseCsr2CscAlg_t]
        values:
          ACCSPARSE_CSR2CSC_ALG_DEFAULT: 1
          ACCSPARSE_CSR2CSC_ALG1: 1
      - typedefs: [accsparseFormat_t]
        values:
          ACCSPARSE_FORMAT_CSR: 1
          ACCSPARSE_FORMAT_CSC: 2
          ACCSPARSE_FORMAT_COO: 3
      - typedefs: [accsparseOrder_t]
        values:
          ACCSPARSE_ORDER_COL: 1
          ACCSPARSE_ORDER_ROW: 2
      - typedefs: [accsparseIndexType_t]
        values:
          ACCSPARSE_INDEX_32I: 2
          ACCSPARSE_INDEX_64I: 3
      - typedefs: [accsparseSpMatAttribute_t]
        values:
          ACCSPARSE_SPMAT_FILL_MODE: 0
          ACCSPARSE_SPMAT_DIAG_TYPE: 1
      - typedefs: [accsparseSparseToDenseAlg_t]
        values:
          ACCSPARSE_SPARSETODENSE_ALG_DEFAULT: 0
      - typedefs: [accsparseDenseToSparseAlg_t]
        values:
          ACCSPARSE_DENSETOSPARSE_ALG_DEFAULT: 0
      - typedefs: [accsparseSpMVAlg_t]
        values:
          ACCSPARSE_SPMV_ALG_DEFAULT: 0
          ACCSPARSE_SPMV_CSR_ALG1: 2
          ACCSPARSE_SPMV_CSR_ALG2: 3
          ACCSPARSE_SPMV_COO_ALG1: 1
          ACCSPARSE_SPMV_COO_ALG2: 4
      - typedefs: [accsparseSpSVAlg_t]
        values:
          ACCSPARSE_SPSV_ALG_DEFAULT: 0
      - typedefs: [accsparseSpSMAlg_t]
        values:
          ACCSPARSE_SPSM_ALG_DEFAULT: 0
      - typedefs: [accsparseSpMMAlg_t]
        values:
          ACCSPARSE_SPMM_ALG_DEFAULT: 0
          ACCSPARSE_SPMM_COO_ALG1: 1
          ACCSPARSE_SPMM_COO_ALG2: 2
          ACCSPARSE_SPMM_COO_ALG3: 3
          ACCSPARSE_SPMM_COO_ALG4: 5
          ACCSPARSE_SPMM_CSR_ALG1: 4
          ACCSPARSE_SPMM_CSR_ALG2: 6
          ACCSPARSE_SPMM_CSR_ALG3: 12
      - typedefs: [accsparseSpGEMMAlg_t]
        values:
          ACCSPARSE_SPGEMM_DEFAULT: 0
          ACCSPARSE_SPGEMM_CSR_ALG_DETERMINITIC: 1
          ACCSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC: 2
          ACCSPARSE_SPGEMM_ALG1: 3
      - typedefs: [accsparseSDDMMAlg_t]
        values:
          ACCSPARSE_SDDMM_ALG_DEFAULT: 0
    hip:
      own: [accsparseGetVersion, "accsparseGetError*", "accsparseGetMat*",
        "accsparseSp[MG]*Alg_t", accsparseSpSM_solve, accsparseSpVV_bufferSize]
      unused: ["ACCSPARSE_VER*"]
    policy:
      formerly_unmapped: true
      provides: [acc/complex.h, acc/library_types.h, acc/runtime.h, acc/runtime_api.h]
      prefixes: [cusparse, CUSPARSE_, CUSPARSELT_, csrilu02Info, csric02Info, csrsv2Info,
        bsrsv2Info]
      advice: >-
        <acc/sparse.h> lacks this part of cuSPARSE. Use its generic functions with CSR, CSC or COO,
        or keep this code under #ifdef ACC_BACKEND_CUDA.
      headers:
        "cusparse*": {manual: ""}
