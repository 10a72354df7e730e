# Dense solvers, in place of cuSOLVER.
version: 1
library: cusolver
link:
  title: cuSOLVER
  cuda: [cusolver]
  hip: [hipsolver]
  package: liblapacke-dev
  optional: true
spelling:
  cuda: {accsolver: cusolver, ACCSOLVER: CUSOLVER}
  hip: {accsolver: hipsolver, ACCSOLVER: HIPSOLVER}

parts:
  solver:
    header: acc/solver.h
    headers:
      acc/solver.h:
        replaces: [cusolverDn.h, cusolver_common.h]
        cuda: [cusolverDn.h]
        cpu: [acc/neutral/solver/types.h]
        hip: [acc/hip/solver.h]
    guards:
      ACC_HAS_SOLVER: {cuda: CUSOLVER_COMMON_H_, header: acc/target.h}
      ACC_HAS_DENSE_SOLVER: {cuda: CUSOLVERDN_H_, header: acc/target.h}
    functions:
      - accsolverDnCreate
      - accsolverDnDestroy
      - accsolverDnSetStream
      - accsolverDnGetStream
      - accsolverDnSgetrf_bufferSize
      - accsolverDnDgetrf_bufferSize
      - accsolverDnCgetrf_bufferSize
      - accsolverDnZgetrf_bufferSize
      - accsolverDnSgetrf
      - accsolverDnDgetrf
      - accsolverDnCgetrf
      - accsolverDnZgetrf
      - accsolverDnSgetrs
      - accsolverDnDgetrs
      - accsolverDnCgetrs
      - accsolverDnZgetrs
      - accsolverDnSpotrf_bufferSize
      - accsolverDnDpotrf_bufferSize
      - accsolverDnCpotrf_bufferSize
      - accsolverDnZpotrf_bufferSize
      - accsolverDnSpotrf
      - accsolverDnDpotrf
      - accsolverDnCpotrf
      - accsolverDnZpotrf
      - accsolverDnSpotrs
      - accsolverDnDpotrs
      - accsolverDnCpotrs
      - accsolverDnZpotrs
      - accsolverDnSpotri_bufferSize
      - accsolverDnDpotri_bufferSize
      - accsolverDnCpotri_bufferSize
      - accsolverDnZpotri_bufferSize
      - accsolverDnSpotri
      - accsolverDnDpotri
      - accsolverDnCpotri
      - accsolverDnZpotri
      - accsolverDnSpotrfBatched
      - accsolverDnDpotrfBatched
      - accsolverDnCpotrfBatched
      - accsolverDnZpotrfBatched
      - accsolverDnSpotrsBatched
      - accsolverDnDpotrsBatched
      - accsolverDnCpotrsBatched
      - accsolverDnZpotrsBatched
      - accsolverDnSgeqrf_bufferSize
      - accsolverDnDgeqrf_bufferSize
      - accsolverDnCgeqrf_bufferSize
      - accsolverDnZgeqrf_bufferSize
      - accsolverDnSgeqrf
      - accsolverDnDgeqrf
      - accsolverDnCgeqrf
      - accsolverDnZgeqrf
      - accsolverDnSorgqr_bufferSize
      - accsolverDnDorgqr_bufferSize
      - accsolverDnCungqr_bufferSize
      - accsolverDnZungqr_bufferSize
      - accsolverDnSorgqr
      - accsolverDnDorgqr
      - accsolverDnCungqr
      - accsolverDnZungqr
      - accsolverDnSormqr_bufferSize
      - accsolverDnDormqr_bufferSize
      - accsolverDnCunmqr_bufferSize
      - accsolverDnZunmqr_bufferSize
      - accsolverDnSormqr
      - accsolverDnDormqr
      - accsolverDnCunmqr
      - accsolverDnZunmqr
      - accsolverDnSgesvd_bufferSize
      - accsolverDnDgesvd_bufferSize
      - accsolverDnCgesvd_bufferSize
      - accsolverDnZgesvd_bufferSize
      - accsolverDnSgesvd
      - accsolverDnDgesvd
      - accsolverDnCgesvd
      - accsolverDnZgesvd
      - accsolverDnSsyevd_bufferSize
      - accsolverDnDsyevd_bufferSize
      - accsolverDnCheevd_bufferSize
      - accsolverDnZheevd_bufferSize
      - accsolverDnSsyevd
      - accsolverDnDsyevd
      - accsolverDnCheevd
      - accsolverDnZheevd
      - accsolverDnSsygvd_bufferSize
      - accsolverDnDsygvd_bufferSize
      - accsolverDnChegvd_bufferSize
      - accsolverDnZhegvd_bufferSize
      - accsolverDnSsygvd
      - accsolverDnDsygvd
      - accsolverDnChegvd
      - accsolverDnZhegvd
      - accsolverDnCreateSyevjInfo
      - accsolverDnDestroySyevjInfo
      - accsolverDnXsyevjSetTolerance
      - accsolverDnXsyevjSetMaxSweeps
      - accsolverDnXsyevjSetSortEig
      - accsolverDnXsyevjGetResidual
      - accsolverDnXsyevjGetSweeps
      - accsolverDnCreateGesvdjInfo
      - accsolverDnDestroyGesvdjInfo
      - accsolverDnXgesvdjSetTolerance
      - accsolverDnXgesvdjSetMaxSweeps
      - accsolverDnXgesvdjSetSortEig
      - accsolverDnXgesvdjGetResidual
      - accsolverDnXgesvdjGetSweeps
      - accsolverDnSsyevj_bufferSize
      - accsolverDnDsyevj_bufferSize
      - accsolverDnCheevj_bufferSize
      - accsolverDnZheevj_bufferSize
      - accsolverDnSsyevj
      - accsolverDnDsyevj
      - accsolverDnCheevj
      - accsolverDnZheevj
      - accsolverDnSsyevjBatched_bufferSize
      - accsolverDnDsyevjBatched_bufferSize
      - accsolverDnCheevjBatched_bufferSize
      - accsolverDnZheevjBatched_bufferSize
      - accsolverDnSsyevjBatched
      - accsolverDnDsyevjBatched
      - accsolverDnCheevjBatched
      - accsolverDnZheevjBatched
      - accsolverDnSgesvdj_bufferSize
      - accsolverDnDgesvdj_bufferSize
      - accsolverDnCgesvdj_bufferSize
      - accsolverDnZgesvdj_bufferSize
      - accsolverDnSgesvdj
      - accsolverDnDgesvdj
      - accsolverDnCgesvdj
      - accsolverDnZgesvdj
      - accsolverDnCreateParams
      - accsolverDnDestroyParams
      - accsolverDnXgetrf_bufferSize
      - accsolverDnXgetrf
      - accsolverDnXgetrs
      - accsolverDnXpotrf_bufferSize
      - accsolverDnXpotrf
      - accsolverDnXpotrs
      - accsolverDnXgeqrf_bufferSize
      - accsolverDnXgeqrf
      - accsolverDnXsyevd_bufferSize
      - accsolverDnXsyevd
      - accsolverDnXgesvd_bufferSize
      - accsolverDnXgesvd
    types:
      - accsolverDnHandle_t
      - accsolverDnParams_t
      - accsolverSyevjInfo_t: {cuda: syevjInfo_t}
      - accsolverGesvdjInfo_t: {cuda: gesvdjInfo_t}
    constants:
      ACCSOLVER_VER_MAJOR: 12
      ACCSOLVER_VER_MINOR: 0
      ACCSOLVER_VER_PATCH: 4
      ACCSOLVER_VERSION: 12004
    enumerations:
      - typedefs: [accsolverStatus_t]
        values:
          ACCSOLVER_STATUS_SUCCESS: 0
          ACCSOLVER_STATUS_NOT_INITIALIZED: 1
          ACCSOLVER_STATUS_ALLOC_FAILED: 2
          ACCSOLVER_STATUS_INVALID_VALUE: 3
          ACCSOLVER_STATUS_ARCH_MISMATCH: 4
          ACCSOLVER_STATUS_MAPPING_ERROR: 5
          ACCSOLVER_STATUS_EXECUTION_FAILED: 6
          ACCSOLVER_STATUS_INTERNAL_ERROR: 7
          ACCSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: 8
          ACCSOLVER_STATUS_NOT_SUPPORTED: 9
          ACCSOLVER_STATUS_ZERO_PIVOT: 10
          ACCSOLVER_STATUS_INVALID_LICENSE: 11
          ACCSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED: 12
          ACCSOLVER_STATUS_IRS_PARAMS_INVALID: 13
          ACCSOLVER_STATUS_IRS_PARAMS_INVALID_PREC: 14
          ACCSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE: 15
          ACCSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER: 16
          ACCSOLVER_STATUS_IRS_INTERNAL_ERROR: 20
          ACCSOLVER_STATUS_IRS_NOT_SUPPORTED: 21
          ACCSOLVER_STATUS_IRS_OUT_OF_RANGE: 22
          ACCSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES: 23
          ACCSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED: 25
          ACCSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED: 26
          ACCSOLVER_STATUS_IRS_MATRIX_SINGULAR: 30
          ACCSOLVER_STATUS_INVALID_WORKSPACE: 31
      - typedefs: [accsolverEigType_t]
        values:
          ACCSOLVER_EIG_TYPE_1: 1
          ACCSOLVER_EIG_TYPE_2: 2
          ACCSOLVER_EIG_TYPE_3: 3
      - typedefs: [accsolverEigMode_t]
        values:
          ACCSOLVER_EIG_MODE_NOVECTOR: 0
          ACCSOLVER_EIG_MODE_VECTOR: 1
    hip:
      unused: ["ACCSOLVER_VER*", "ACCSOLVER_STATUS_IRS_*", ACCSOLVER_STATUS_INVALID_LICENSE,
        ACCSOLVER_STATUS_INVALID_WORKSPACE, ACCSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED]
      since:
        "6.2": ["accsolverDnXgetr*", "accsolverDn*Params*"]
        "6.3": ["accsolverDnXgeqrf*"]
      lacks:
        - names: ["accsolverDnXpotr*", accsolverDnXsyevd, accsolverDnXsyevd_bufferSize,
            accsolverDnXgesvd, accsolverDnXgesvd_bufferSize]
          advice: >-
            Use the routine that has the type in its name.
    policy:
      formerly_unmapped: true
      provides: [acc/blas.h, acc/complex.h, acc/library_types.h, acc/half.h, acc/bfloat16.h,
        acc/runtime.h, acc/runtime_api.h]
      prefixes: [cusolver, CUSOLVER_, CUSOLVERRF_, csrcholInfo, csrluInfo, csrqrInfo, gesvdjInfo,
        syevjInfo]
      advice: >-
        <acc/solver.h> has only the dense LU, Cholesky, QR, SVD and symmetric eigensolvers. Use
        those or <acc/sparse.h>, or keep this code under #ifdef ACC_BACKEND_CUDA.
      headers:
        "cusolver*": {manual: ""}
      guards:
        CUSOLVERSP_H_: {manual: ""}
