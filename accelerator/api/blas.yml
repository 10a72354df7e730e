# Linear algebra, in place of cuBLAS. Its legacy interface, which has no neutral form, is in
# rewriters/policies/blas_legacy.yml.
version: 1
library: cublas
link:
  title: cuBLAS
  cuda: [cublas, cublasLt]
  hip: [hipblas]
  package: libopenblas-dev
spelling:
  cuda: {accblas: cublas, ACCBLAS: CUBLAS}

parts:
  blas:
    header: acc/blas.h
    spelling:
      cuda: {accblas: cublas, ACCBLAS: CUBLAS}
      hip: {accblas: hipblas, ACCBLAS: HIPBLAS}
    headers:
      acc/blas.h:
        replaces: [cublas_v2.h, cublas_api.h]
        cuda: [cublas_v2.h]
        cpu: [acc/neutral/blas.h, acc/blas/mixed.h, acc/neutral/blas_overloads.h]
        hip: [acc/hip/blas.h]
    guards:
      ACC_HAS_BLAS: {cuda: CUBLAS_API_H_}
    functions:
      - accblasCreate: {also: [cublasCreate_v2]}
      - accblasDestroy: {also: [cublasDestroy_v2]}
      - accblasGetVersion: {also: [cublasGetVersion_v2]}
      - accblasGetStatusName
      - accblasGetStatusString
      - accblasSetStream: {also: [cublasSetStream_v2]}
      - accblasGetStream: {also: [cublasGetStream_v2]}
      - accblasSetPointerMode: {also: [cublasSetPointerMode_v2]}
      - accblasGetPointerMode: {also: [cublasGetPointerMode_v2]}
      - accblasSetMathMode
      - accblasGetMathMode
      - accblasSetAtomicsMode
      - accblasGetAtomicsMode
      - accblasSetWorkspace: {also: [cublasSetWorkspace_v2]}
      - accblasSetVector
      - accblasGetVector
      - accblasSetVectorAsync
      - accblasGetVectorAsync
      - accblasSetMatrix
      - accblasGetMatrix
      - accblasSetMatrixAsync
      - accblasGetMatrixAsync
      - accblasIsamax: {also: [cublasIsamax_v2]}
      - accblasIdamax: {also: [cublasIdamax_v2]}
      - accblasIcamax: {also: [cublasIcamax_v2]}
      - accblasIzamax: {also: [cublasIzamax_v2]}
      - accblasIsamax_64: {also: [cublasIsamax_v2_64]}
      - accblasIdamax_64: {also: [cublasIdamax_v2_64]}
      - accblasIcamax_64: {also: [cublasIcamax_v2_64]}
      - accblasIzamax_64: {also: [cublasIzamax_v2_64]}
      - accblasIsamin: {also: [cublasIsamin_v2]}
      - accblasIdamin: {also: [cublasIdamin_v2]}
      - accblasIcamin: {also: [cublasIcamin_v2]}
      - accblasIzamin: {also: [cublasIzamin_v2]}
      - accblasIsamin_64: {also: [cublasIsamin_v2_64]}
      - accblasIdamin_64: {also: [cublasIdamin_v2_64]}
      - accblasIcamin_64: {also: [cublasIcamin_v2_64]}
      - accblasIzamin_64: {also: [cublasIzamin_v2_64]}
      - accblasSasum: {also: [cublasSasum_v2]}
      - accblasDasum: {also: [cublasDasum_v2]}
      - accblasScasum: {also: [cublasScasum_v2]}
      - accblasDzasum: {also: [cublasDzasum_v2]}
      - accblasSnrm2: {also: [cublasSnrm2_v2]}
      - accblasDnrm2: {also: [cublasDnrm2_v2]}
      - accblasScnrm2: {also: [cublasScnrm2_v2]}
      - accblasDznrm2: {also: [cublasDznrm2_v2]}
      - accblasSnrm2_64: {also: [cublasSnrm2_v2_64]}
      - accblasDnrm2_64: {also: [cublasDnrm2_v2_64]}
      - accblasScnrm2_64: {also: [cublasScnrm2_v2_64]}
      - accblasDznrm2_64: {also: [cublasDznrm2_v2_64]}
      - accblasSdot: {also: [cublasSdot_v2]}
      - accblasDdot: {also: [cublasDdot_v2]}
      - accblasCdotu: {also: [cublasCdotu_v2]}
      - accblasZdotu: {also: [cublasZdotu_v2]}
      - accblasCdotc: {also: [cublasCdotc_v2]}
      - accblasZdotc: {also: [cublasZdotc_v2]}
      - accblasSaxpy: {also: [cublasSaxpy_v2]}
      - accblasDaxpy: {also: [cublasDaxpy_v2]}
      - accblasCaxpy: {also: [cublasCaxpy_v2]}
      - accblasZaxpy: {also: [cublasZaxpy_v2]}
      - accblasSscal: {also: [cublasSscal_v2]}
      - accblasDscal: {also: [cublasDscal_v2]}
      - accblasCscal: {also: [cublasCscal_v2]}
      - accblasZscal: {also: [cublasZscal_v2]}
      - accblasCsscal: {also: [cublasCsscal_v2]}
      - accblasZdscal: {also: [cublasZdscal_v2]}
      - accblasScopy: {also: [cublasScopy_v2]}
      - accblasDcopy: {also: [cublasDcopy_v2]}
      - accblasCcopy: {also: [cublasCcopy_v2]}
      - accblasZcopy: {also: [cublasZcopy_v2]}
      - accblasSswap: {also: [cublasSswap_v2]}
      - accblasDswap: {also: [cublasDswap_v2]}
      - accblasCswap: {also: [cublasCswap_v2]}
      - accblasZswap: {also: [cublasZswap_v2]}
      - accblasSrot: {also: [cublasSrot_v2]}
      - accblasDrot: {also: [cublasDrot_v2]}
      - accblasCrot: {also: [cublasCrot_v2]}
      - accblasZrot: {also: [cublasZrot_v2]}
      - accblasCsrot: {also: [cublasCsrot_v2]}
      - accblasZdrot: {also: [cublasZdrot_v2]}
      - accblasSrotg: {also: [cublasSrotg_v2]}
      - accblasDrotg: {also: [cublasDrotg_v2]}
      - accblasSgemv: {also: [cublasSgemv_v2]}
      - accblasDgemv: {also: [cublasDgemv_v2]}
      - accblasCgemv: {also: [cublasCgemv_v2]}
      - accblasZgemv: {also: [cublasZgemv_v2]}
      - accblasSgemvBatched
      - accblasDgemvBatched
      - accblasCgemvBatched
      - accblasZgemvBatched
      - accblasSgemvStridedBatched
      - accblasDgemvStridedBatched
      - accblasCgemvStridedBatched
      - accblasZgemvStridedBatched
      - accblasSgbmv: {also: [cublasSgbmv_v2]}
      - accblasDgbmv: {also: [cublasDgbmv_v2]}
      - accblasCgbmv: {also: [cublasCgbmv_v2]}
      - accblasZgbmv: {also: [cublasZgbmv_v2]}
      - accblasSsymv: {also: [cublasSsymv_v2]}
      - accblasDsymv: {also: [cublasDsymv_v2]}
      - accblasChemv: {also: [cublasChemv_v2]}
      - accblasZhemv: {also: [cublasZhemv_v2]}
      - accblasSger: {also: [cublasSger_v2]}
      - accblasDger: {also: [cublasDger_v2]}
      - accblasCgeru: {also: [cublasCgeru_v2]}
      - accblasZgeru: {also: [cublasZgeru_v2]}
      - accblasCgerc: {also: [cublasCgerc_v2]}
      - accblasZgerc: {also: [cublasZgerc_v2]}
      - accblasSsyr: {also: [cublasSsyr_v2]}
      - accblasDsyr: {also: [cublasDsyr_v2]}
      - accblasCher: {also: [cublasCher_v2]}
      - accblasZher: {also: [cublasZher_v2]}
      - accblasSsyr2: {also: [cublasSsyr2_v2]}
      - accblasDsyr2: {also: [cublasDsyr2_v2]}
      - accblasCher2: {also: [cublasCher2_v2]}
      - accblasZher2: {also: [cublasZher2_v2]}
      - accblasStrmv: {also: [cublasStrmv_v2]}
      - accblasDtrmv: {also: [cublasDtrmv_v2]}
      - accblasCtrmv: {also: [cublasCtrmv_v2]}
      - accblasZtrmv: {also: [cublasZtrmv_v2]}
      - accblasStrsv: {also: [cublasStrsv_v2]}
      - accblasDtrsv: {also: [cublasDtrsv_v2]}
      - accblasCtrsv: {also: [cublasCtrsv_v2]}
      - accblasZtrsv: {also: [cublasZtrsv_v2]}
      - accblasSgemm: {also: [cublasSgemm_v2]}
      - accblasDgemm: {also: [cublasDgemm_v2]}
      - accblasCgemm: {also: [cublasCgemm_v2]}
      - accblasZgemm: {also: [cublasZgemm_v2]}
      - accblasSgemm_64: {also: [cublasSgemm_v2_64]}
      - accblasDgemm_64: {also: [cublasDgemm_v2_64]}
      - accblasCgemm_64: {also: [cublasCgemm_v2_64]}
      - accblasZgemm_64: {also: [cublasZgemm_v2_64]}
      - accblasSgemmBatched
      - accblasDgemmBatched
      - accblasCgemmBatched
      - accblasZgemmBatched
      - accblasSgemmStridedBatched
      - accblasDgemmStridedBatched
      - accblasCgemmStridedBatched
      - accblasZgemmStridedBatched
      - accblasSsymm: {also: [cublasSsymm_v2]}
      - accblasDsymm: {also: [cublasDsymm_v2]}
      - accblasCsymm: {also: [cublasCsymm_v2]}
      - accblasZsymm: {also: [cublasZsymm_v2]}
      - accblasChemm: {also: [cublasChemm_v2]}
      - accblasZhemm: {also: [cublasZhemm_v2]}
      - accblasSsyrk: {also: [cublasSsyrk_v2]}
      - accblasDsyrk: {also: [cublasDsyrk_v2]}
      - accblasCsyrk: {also: [cublasCsyrk_v2]}
      - accblasZsyrk: {also: [cublasZsyrk_v2]}
      - accblasCherk: {also: [cublasCherk_v2]}
      - accblasZherk: {also: [cublasZherk_v2]}
      - accblasSsyr2k: {also: [cublasSsyr2k_v2]}
      - accblasDsyr2k: {also: [cublasDsyr2k_v2]}
      - accblasCsyr2k: {also: [cublasCsyr2k_v2]}
      - accblasZsyr2k: {also: [cublasZsyr2k_v2]}
      - accblasCher2k: {also: [cublasCher2k_v2]}
      - accblasZher2k: {also: [cublasZher2k_v2]}
      - accblasStrmm: {also: [cublasStrmm_v2]}
      - accblasDtrmm: {also: [cublasDtrmm_v2]}
      - accblasCtrmm: {also: [cublasCtrmm_v2]}
      - accblasZtrmm: {also: [cublasZtrmm_v2]}
      - accblasStrsm: {also: [cublasStrsm_v2]}
      - accblasDtrsm: {also: [cublasDtrsm_v2]}
      - accblasCtrsm: {also: [cublasCtrsm_v2]}
      - accblasZtrsm: {also: [cublasZtrsm_v2]}
      - accblasStrsmBatched
      - accblasDtrsmBatched
      - accblasCtrsmBatched
      - accblasZtrsmBatched
      - accblasSgeam
      - accblasDgeam
      - accblasCgeam
      - accblasZgeam
      - accblasSdgmm
      - accblasDdgmm
      - accblasCdgmm
      - accblasZdgmm
      - accblasSdgmm_64
      - accblasDdgmm_64
      - accblasCdgmm_64
      - accblasZdgmm_64
      - accblasSgetrfBatched
      - accblasDgetrfBatched
      - accblasCgetrfBatched
      - accblasZgetrfBatched
      - accblasSgetrsBatched
      - accblasDgetrsBatched
      - accblasCgetrsBatched
      - accblasZgetrsBatched
      - accblasSgetriBatched
      - accblasDgetriBatched
      - accblasCgetriBatched
      - accblasZgetriBatched
      - accblasSgelsBatched
      - accblasDgelsBatched
      - accblasCgelsBatched
      - accblasZgelsBatched
      - accblasGemmEx
      - accblasGemmBatchedEx
      - accblasGemmStridedBatchedEx
      - accblasSgemmEx
      - accblasDotEx
      - accblasDotcEx
      - accblasNrm2Ex
      - accblasAxpyEx
      - accblasScalEx
      - accblasHgemm
      - accblasHgemmBatched
      - accblasHgemmStridedBatched
    types:
      - accblasContext
      - accblasHandle_t
      - accblasDataType_t
    constants:
      ACCBLAS_VER_MAJOR: 13
      ACCBLAS_VER_MINOR: 1
      ACCBLAS_VER_PATCH: 0
      ACCBLAS_VERSION: "(ACCBLAS_VER_MAJOR * 10000 + ACCBLAS_VER_MINOR * 100 + ACCBLAS_VER_PATCH)"
    enumerations:
      - typedefs: [accblasStatus_t]
        names_macro: ACCBLAS_STATUS_NAMES_
        values:
          ACCBLAS_STATUS_SUCCESS: 0
          ACCBLAS_STATUS_NOT_INITIALIZED: 1
          ACCBLAS_STATUS_ALLOC_FAILED: 3
          ACCBLAS_STATUS_INVALID_VALUE: 7
          ACCBLAS_STATUS_ARCH_MISMATCH: 8
          ACCBLAS_STATUS_MAPPING_ERROR: 11
          ACCBLAS_STATUS_EXECUTION_FAILED: 13
          ACCBLAS_STATUS_INTERNAL_ERROR: 14
          ACCBLAS_STATUS_NOT_SUPPORTED: 15
          ACCBLAS_STATUS_LICENSE_ERROR: 16
      - typedefs: [accblasOperation_t]
        note: "op(A): as it is, transposed, or transposed and conjugated."
        values:
          ACCBLAS_OP_N: 0
          ACCBLAS_OP_T: 1
          ACCBLAS_OP_C: 2
          ACCBLAS_OP_HERMITAN: 2
      - typedefs: [accblasFillMode_t]
        note: "The triangle that is stored. The other is neither read nor written."
        values:
          ACCBLAS_FILL_MODE_LOWER: 0
          ACCBLAS_FILL_MODE_UPPER: 1
          ACCBLAS_FILL_MODE_FULL: 2
      - typedefs: [accblasDiagType_t]
        note: "A unit diagonal is taken to be ones, and is not read."
        values:
          ACCBLAS_DIAG_NON_UNIT: 0
          ACCBLAS_DIAG_UNIT: 1
      - typedefs: [accblasSideMode_t]
        values:
          ACCBLAS_SIDE_LEFT: 0
          ACCBLAS_SIDE_RIGHT: 1
      - typedefs: [accblasPointerMode_t]
        values:
          ACCBLAS_POINTER_MODE_HOST: 0
          ACCBLAS_POINTER_MODE_DEVICE: 1
      - typedefs: [accblasAtomicsMode_t]
        values:
          ACCBLAS_ATOMICS_NOT_ALLOWED: 0
          ACCBLAS_ATOMICS_ALLOWED: 1
      - typedefs: [accblasMath_t]
        values:
          ACCBLAS_DEFAULT_MATH: 0
          ACCBLAS_TENSOR_OP_MATH: 1
          ACCBLAS_PEDANTIC_MATH: 2
          ACCBLAS_TF32_TENSOR_OP_MATH: 3
          ACCBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION:
            value: 16
            note: "May be added to any of the others."
      - typedefs: [accblasComputeType_t]
        note: "The least precision of products and sums."
        values:
          ACCBLAS_COMPUTE_16F: 64
          ACCBLAS_COMPUTE_16F_PEDANTIC: 65
          ACCBLAS_COMPUTE_32F: 68
          ACCBLAS_COMPUTE_32F_PEDANTIC: 69
          ACCBLAS_COMPUTE_64F: 70
          ACCBLAS_COMPUTE_64F_PEDANTIC: 71
          ACCBLAS_COMPUTE_32I: 72
          ACCBLAS_COMPUTE_32I_PEDANTIC: 73
          ACCBLAS_COMPUTE_32F_FAST_16F: 74
          ACCBLAS_COMPUTE_32F_FAST_16BF: 75
          ACCBLAS_COMPUTE_32F_FAST_TF32: 77
      - typedefs: [accblasGemmAlgo_t]
        values:
          ACCBLAS_GEMM_DEFAULT: -1
          ACCBLAS_GEMM_DFALT: -1
          ACCBLAS_GEMM_ALGO0: 0
          ACCBLAS_GEMM_ALGO1: 1
          ACCBLAS_GEMM_ALGO2: 2
          ACCBLAS_GEMM_ALGO3: 3
          ACCBLAS_GEMM_ALGO4: 4
          ACCBLAS_GEMM_ALGO5: 5
          ACCBLAS_GEMM_ALGO6: 6
          ACCBLAS_GEMM_ALGO7: 7
          ACCBLAS_GEMM_ALGO8: 8
          ACCBLAS_GEMM_ALGO9: 9
          ACCBLAS_GEMM_ALGO10: 10
          ACCBLAS_GEMM_ALGO11: 11
          ACCBLAS_GEMM_ALGO12: 12
          ACCBLAS_GEMM_ALGO13: 13
          ACCBLAS_GEMM_ALGO14: 14
          ACCBLAS_GEMM_ALGO15: 15
          ACCBLAS_GEMM_ALGO16: 16
          ACCBLAS_GEMM_ALGO17: 17
          ACCBLAS_GEMM_ALGO18: 18
          ACCBLAS_GEMM_ALGO19: 19
          ACCBLAS_GEMM_ALGO20: 20
          ACCBLAS_GEMM_ALGO21: 21
          ACCBLAS_GEMM_ALGO22: 22
          ACCBLAS_GEMM_ALGO23: 23
          ACCBLAS_GEMM_DEFAULT_TENSOR_OP: 99
          ACCBLAS_GEMM_DFALT_TENSOR_OP: 99
          ACCBLAS_GEMM_ALGO0_TENSOR_OP: 100
          ACCBLAS_GEMM_ALGO1_TENSOR_OP: 101
          ACCBLAS_GEMM_ALGO2_TENSOR_OP: 102
          ACCBLAS_GEMM_ALGO3_TENSOR_OP: 103
          ACCBLAS_GEMM_ALGO4_TENSOR_OP: 104
          ACCBLAS_GEMM_ALGO5_TENSOR_OP: 105
          ACCBLAS_GEMM_ALGO6_TENSOR_OP: 106
          ACCBLAS_GEMM_ALGO7_TENSOR_OP: 107
          ACCBLAS_GEMM_ALGO8_TENSOR_OP: 108
          ACCBLAS_GEMM_ALGO9_TENSOR_OP: 109
          ACCBLAS_GEMM_ALGO10_TENSOR_OP: 110
          ACCBLAS_GEMM_ALGO11_TENSOR_OP: 111
          ACCBLAS_GEMM_ALGO12_TENSOR_OP: 112
          ACCBLAS_GEMM_ALGO13_TENSOR_OP: 113
          ACCBLAS_GEMM_ALGO14_TENSOR_OP: 114
          ACCBLAS_GEMM_ALGO15_TENSOR_OP: 115
          ACCBLAS_GEMM_AUTOTUNE: 999
    hip:
      own: ["accblas?getriBatched",
        accblasGetVersion, "accblasGetStatus*", accblasSetWorkspace, accblasSgemmEx,
        "accblas?etMathMode", accblasMath_t, accblasComputeType_t, accblasGemmAlgo_t]
      unused: ["ACCBLAS_VER*", ACCBLAS_STATUS_LICENSE_ERROR, ACCBLAS_OP_HERMITAN]
      since:
        "6.2": ["accblasI?am??_64", "accblas*nrm2_64"]
      lacks:
        - names: ["accblas?gemm_64", "accblas?dgmm_64"]
          advice: >-
            Use the routine that takes ints.
    policy:
      provides: [acc/runtime.h, acc/library_types.h, acc/complex.h, acc/half.h, acc/bfloat16.h,
        acc/runtime_api.h]
      prefixes: [cublas, CUBLAS_]
      advice: >-
        <acc/blas.h> does not have it. Use the routines that it has (docs/blas.md), or keep the call
        under #ifdef ACC_BACKEND_CUDA.

  blas_lt:
    header: acc/blas_lt.h
    headers:
      acc/blas_lt.h:
        replaces: [cublasLt.h]
        cuda: [cublasLt.h]
        cpu: [acc/neutral/blas_lt.h]
        hip: [acc/neutral/blas_lt.h]
    functions:
      - accblasLtCreate
      - accblasLtDestroy
      - accblasLtGetVersion
      - accblasLtGetStatusName
      - accblasLtGetStatusString
      - accblasLtMatrixLayoutCreate
      - accblasLtMatrixLayoutInit
      - accblasLtMatrixLayoutDestroy
      - accblasLtMatrixLayoutSetAttribute
      - accblasLtMatrixLayoutGetAttribute
      - accblasLtMatmulDescCreate
      - accblasLtMatmulDescInit
      - accblasLtMatmulDescDestroy
      - accblasLtMatmulDescSetAttribute
      - accblasLtMatmulDescGetAttribute
      - accblasLtMatmulPreferenceCreate
      - accblasLtMatmulPreferenceInit
      - accblasLtMatmulPreferenceDestroy
      - accblasLtMatmulPreferenceSetAttribute
      - accblasLtMatmulPreferenceGetAttribute
      - accblasLtMatmulAlgoGetHeuristic
      - accblasLtMatmul
    types:
      - accblasLtContext
      - accblasLtHandle_t
      - accblasLtMatrixLayoutOpaque_t
      - accblasLtMatrixLayout_t
      - accblasLtMatmulDescOpaque_t
      - accblasLtMatmulDesc_t
      - accblasLtMatmulPreferenceOpaque_t
      - accblasLtMatmulPreference_t
      - accblasLtMatmulAlgo_t
      - accblasLtMatmulHeuristicResult_t
    enumerations:
      - typedefs: [accblasLtOrder_t]
        values:
          ACCBLASLT_ORDER_COL: 0
          ACCBLASLT_ORDER_ROW: 1
      - typedefs: [accblasLtPointerMode_t]
        values:
          ACCBLASLT_POINTER_MODE_HOST: 0
          ACCBLASLT_POINTER_MODE_DEVICE: 1
      - typedefs: [accblasLtEpilogue_t]
        note: >-
          The bias, one value a row, is added before the activation. GELU is the tanh approximation,
          and AUX keeps its input in the auxiliary matrix.
        values:
          ACCBLASLT_EPILOGUE_DEFAULT: 1
          ACCBLASLT_EPILOGUE_RELU: 2
          ACCBLASLT_EPILOGUE_BIAS: 4
          ACCBLASLT_EPILOGUE_RELU_BIAS: 6
          ACCBLASLT_EPILOGUE_GELU: 32
          ACCBLASLT_EPILOGUE_GELU_BIAS: 36
          ACCBLASLT_EPILOGUE_GELU_AUX: 160
          ACCBLASLT_EPILOGUE_GELU_AUX_BIAS: 164
          ACCBLASLT_EPILOGUE_DGELU:
            value: 192
            note: "Multiplies by GELU's slope at the auxiliary matrix."
          ACCBLASLT_EPILOGUE_DGELU_BGRAD:
            value: 208
            note: "And writes each row's sum to the bias."
          ACCBLASLT_EPILOGUE_BGRADA:
            value: 256
            note: "Writes the sums of op(A)'s rows to the bias."
          ACCBLASLT_EPILOGUE_BGRADB:
            value: 512
            note: "Writes the sums of op(B)'s columns to the bias."
      - typedefs: [accblasLtMatrixLayoutAttribute_t]
        values:
          ACCBLASLT_MATRIX_LAYOUT_TYPE: {value: 0, note: uint32_t}
          ACCBLASLT_MATRIX_LAYOUT_ORDER: {value: 1, note: int32_t}
          ACCBLASLT_MATRIX_LAYOUT_ROWS: {value: 2, note: uint64_t}
          ACCBLASLT_MATRIX_LAYOUT_COLS: {value: 3, note: uint64_t}
          ACCBLASLT_MATRIX_LAYOUT_LD: {value: 4, note: int64_t}
          ACCBLASLT_MATRIX_LAYOUT_BATCH_COUNT: {value: 5, note: int32_t}
          ACCBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET: {value: 6, note: "int64_t, in elements"}
      - typedefs: [accblasLtMatmulDescAttributes_t]
        values:
          ACCBLASLT_MATMUL_DESC_COMPUTE_TYPE: {value: 0, note: int32_t}
          ACCBLASLT_MATMUL_DESC_SCALE_TYPE: {value: 1, note: int32_t}
          ACCBLASLT_MATMUL_DESC_POINTER_MODE: {value: 2, note: int32_t}
          ACCBLASLT_MATMUL_DESC_TRANSA: {value: 3, note: int32_t}
          ACCBLASLT_MATMUL_DESC_TRANSB: {value: 4, note: int32_t}
          ACCBLASLT_MATMUL_DESC_TRANSC: {value: 5, note: "int32_t, always ACCBLAS_OP_N"}
          ACCBLASLT_MATMUL_DESC_EPILOGUE: {value: 7, note: uint32_t}
          ACCBLASLT_MATMUL_DESC_BIAS_POINTER: {value: 8, note: "void *"}
          ACCBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE: {value: 10, note: int64_t}
          ACCBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER: {value: 11, note: "void *"}
          ACCBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD: {value: 12, note: "int64_t, a multiple of 8"}
          ACCBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE: {value: 13, note: int64_t}
          ACCBLASLT_MATMUL_DESC_SM_COUNT_TARGET: {value: 15, note: "int32_t, a hint"}
          ACCBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE:
            value: 22
            note: "int32_t, or -1 for D's type"
          ACCBLASLT_MATMUL_DESC_FAST_ACCUM: {value: 25, note: "int8_t, a hint"}
          ACCBLASLT_MATMUL_DESC_BIAS_DATA_TYPE: {value: 26, note: "int32_t, or -1 for D's type"}
      - typedefs: [accblasLtMatmulPreferenceAttributes_t]
        values:
          ACCBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES: {value: 1, note: uint64_t}
          ACCBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES: {value: 5, note: uint32_t}
          ACCBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES: {value: 6, note: uint32_t}
          ACCBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES: {value: 7, note: uint32_t}
          ACCBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES: {value: 8, note: uint32_t}
    hip:
      lacks:
        - names: ["accblasLt*"]
          advice: >-
            Use accblasGemmEx and its kin, or keep this code under #ifndef ACC_BACKEND_HIP.
    policy:
      provides: [acc/blas.h, acc/runtime.h, acc/library_types.h, acc/complex.h, acc/half.h,
        acc/bfloat16.h, acc/runtime_api.h]
      prefixes: [cublasLt, CUBLASLT_]
      advice: >-
        <acc/blas_lt.h> has accblasLtMatmul with bias, ReLU and GELU, but no FP8, tiled layouts or
        tuning of algorithms. Do without it, or keep it under #ifdef ACC_BACKEND_CUDA.

  blas_xt:
    header: acc/blas_xt.h
    headers:
      acc/blas_xt.h:
        replaces: [cublasXt.h]
        cuda: [cublasXt.h]
        cpu: [acc/neutral/blas_xt.h]
        hip: [acc/neutral/blas_xt.h]
    functions:
      - accblasXtCreate
      - accblasXtDestroy
      - accblasXtDeviceSelect
      - accblasXtSetBlockDim
      - accblasXtGetBlockDim
      - accblasXtSgemm
      - accblasXtDgemm
      - accblasXtCgemm
      - accblasXtZgemm
    types:
      - accblasXtHandle_t
      - accblasXtContext
    hip:
      lacks:
        - names: ["accblasXt*"]
          advice: >-
            Use <acc/blas.h> on each device, or keep this code under #ifndef ACC_BACKEND_HIP.
    policy:
      provides: [acc/blas.h, acc/runtime.h, acc/library_types.h, acc/complex.h, acc/half.h,
        acc/bfloat16.h, acc/runtime_api.h]
      prefixes: [cublasXt, CUBLASXT_]
      advice: >-
        <acc/blas_xt.h> has only GEMM. Copy the operands to a device and use <acc/blas.h>, or keep
        the call under #ifdef ACC_BACKEND_CUDA.
