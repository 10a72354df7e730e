# Fourier transforms, in place of cuFFT.
version: 1
library: cufft
link:
  title: cuFFT
  cuda: [cufft]
  hip: [hipfft]
  package: libfftw3-dev
  optional: true
spelling:
  cuda: {accfft: cufft, ACCFFT: CUFFT, acc: cuda}

parts:
  fft:
    header: acc/fft.h
    spelling:
      cuda: {accfft: cufft, ACCFFT: CUFFT}
      hip: {accfft: hipfft, ACCFFT: HIPFFT}
    headers:
      acc/fft.h:
        replaces: [cufft.h]
        cuda: [cufft.h]
        cpu: [acc/neutral/fft/types.h]
        hip: [acc/hip/fft.h]
    guards:
      ACC_HAS_FFT: {cuda: _CUFFT_H_, header: acc/target.h}
    functions:
      - accfftPlan1d
      - accfftPlan2d
      - accfftPlan3d
      - accfftPlanMany
      - accfftCreate
      - accfftMakePlan1d
      - accfftMakePlan2d
      - accfftMakePlan3d
      - accfftMakePlanMany
      - accfftMakePlanMany64
      - accfftDestroy
      - accfftGetSize
      - accfftGetSize1d
      - accfftGetSize2d
      - accfftGetSize3d
      - accfftGetSizeMany
      - accfftGetSizeMany64
      - accfftEstimate1d
      - accfftEstimate2d
      - accfftEstimate3d
      - accfftEstimateMany
      - accfftSetAutoAllocation
      - accfftSetWorkArea
      - accfftSetStream
      - accfftExecC2C
      - accfftExecR2C
      - accfftExecC2R
      - accfftExecZ2Z
      - accfftExecD2Z
      - accfftExecZ2D
      - accfftGetVersion
    types:
      - accfftHandle
      - accfftReal
      - accfftDoubleReal
      - accfftComplex
      - accfftDoubleComplex
    constants:
      ACCFFT_VER_MAJOR: 12
      ACCFFT_VER_MINOR: 0
      ACCFFT_VER_PATCH: 0
      ACCFFT_VERSION: 12000
      ACCFFT_FORWARD: (-1)
      ACCFFT_INVERSE: 1
    enumerations:
      - tag: accfftResult_t
        typedefs: [accfftResult]
        values:
          ACCFFT_SUCCESS: 0
          ACCFFT_INVALID_PLAN: 1
          ACCFFT_ALLOC_FAILED: 2
          ACCFFT_INVALID_TYPE: 3
          ACCFFT_INVALID_VALUE: 4
          ACCFFT_INTERNAL_ERROR: 5
          ACCFFT_EXEC_FAILED: 6
          ACCFFT_SETUP_FAILED: 7
          ACCFFT_INVALID_SIZE: 8
          ACCFFT_UNALIGNED_DATA: 9
          ACCFFT_INVALID_DEVICE: 11
          ACCFFT_NO_WORKSPACE: 13
          ACCFFT_NOT_IMPLEMENTED: 14
          ACCFFT_NOT_SUPPORTED: 16
          ACCFFT_MISSING_DEPENDENCY: 17
          ACCFFT_NVRTC_FAILURE: 18
          ACCFFT_NVJITLINK_FAILURE: 19
          ACCFFT_NVSHMEM_FAILURE: 20
      - tag: accfftType_t
        typedefs: [accfftType]
        values:
          ACCFFT_R2C: 42
          ACCFFT_C2R: 44
          ACCFFT_C2C: 41
          ACCFFT_D2Z: 106
          ACCFFT_Z2D: 108
          ACCFFT_Z2Z: 105
    hip:
      own: [accfftHandle, accfftDestroy, accfftGetVersion]
      unused: ["ACCFFT_VER*", ACCFFT_INVERSE, ACCFFT_MISSING_DEPENDENCY, "ACCFFT_NV*"]
    policy:
      formerly_unmapped: true
      provides: [acc/complex.h, acc/library_types.h, acc/runtime.h, acc/runtime_api.h]
      prefixes: [cufft, CUFFT_, cudaLibXt, cudaXt]
      advice: >-
        <acc/fft.h> lacks this part of cuFFT. In place of a callback, use a kernel before or after
        the transform; or keep this code under #ifdef ACC_BACKEND_CUDA.
      headers:
        "cufft*": {manual: ""}
        cudalibxt.h: {manual: ""}

  fft_xt:
    header: acc/fft_xt.h
    headers:
      acc/fft_xt.h:
        replaces: [cufftXt.h]
        cuda: [cufftXt.h]
        cpu: [acc/neutral/fft/xt/types.h]
        hip: [acc/neutral/fft/xt/types.h]
    functions:
      - accfftXtMakePlanMany
      - accfftXtExec
      - accfftXtSetGPUs
      - accfftXtMalloc
      - accfftXtFree
      - accfftXtMemcpy
      - accfftXtExecDescriptorC2C
      - accfftXtExecDescriptorZ2Z
    types:
      - accXtDesc
      - accXtDesc_t
      - accLibXtDesc
      - accLibXtDesc_t
    enumerations:
      - tag: accfftXtSubFormat_t
        typedefs: [accfftXtSubFormat]
        values:
          ACCFFT_XT_FORMAT_INPUT: 0
          ACCFFT_XT_FORMAT_OUTPUT: 1
          ACCFFT_XT_FORMAT_INPLACE: 2
          ACCFFT_XT_FORMAT_INPLACE_SHUFFLED: 3
          ACCFFT_FORMAT_UNDEFINED: 7
      - tag: accfftXtCopyType_t
        typedefs: [accfftXtCopyType]
        values:
          ACCFFT_COPY_HOST_TO_DEVICE: 0
          ACCFFT_COPY_DEVICE_TO_HOST: 1
          ACCFFT_COPY_DEVICE_TO_DEVICE: 2
          ACCFFT_COPY_UNDEFINED: 3
    hip:
      lacks:
        - names: ["accfftXt*", "acc*XtDesc*"]
          advice: >-
            Use <acc/fft.h> on one device, or keep this code under #ifndef ACC_BACKEND_HIP.
    policy:
      formerly_unmapped: true
      provides: [acc/fft.h, acc/complex.h, acc/library_types.h, acc/runtime.h, acc/runtime_api.h]
