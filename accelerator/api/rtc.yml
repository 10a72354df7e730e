# Compilation at run time, in place of NVRTC.
version: 1
library: nvrtc
link:
  title: NVRTC
  cuda: [nvrtc]
spelling:
  cuda: {accrtc: nvrtc, ACCRTC: NVRTC}

parts:
  rtc:
    header: acc/rtc.h
    headers:
      acc/rtc.h:
        replaces: [nvrtc.h]
        cuda: [nvrtc.h]
        cpu: [acc/neutral/rtc/types.h]
        hip: [acc/neutral/rtc/types.h]
    guards:
      ACC_HAS_RTC: {cuda: __NVRTC_H__, header: acc/target.h}
    functions:
      - accrtcGetErrorString
      - accrtcVersion
      - accrtcGetNumSupportedArchs
      - accrtcGetSupportedArchs
      - accrtcCreateProgram
      - accrtcDestroyProgram
      - accrtcCompileProgram
      - accrtcGetProgramLogSize
      - accrtcGetProgramLog
      - accrtcGetPTXSize
      - accrtcGetPTX
      - accrtcGetCUBINSize
      - accrtcGetCUBIN
      - accrtcAddNameExpression
      - accrtcGetLoweredName
    types:
      - accrtcProgram
    enumerations:
      - typedefs: [accrtcResult]
        names_macro: ACCRTC_ERROR_NAMES_
        values:
          ACCRTC_SUCCESS: 0
          ACCRTC_ERROR_OUT_OF_MEMORY: 1
          ACCRTC_ERROR_PROGRAM_CREATION_FAILURE: 2
          ACCRTC_ERROR_INVALID_INPUT: 3
          ACCRTC_ERROR_INVALID_PROGRAM: 4
          ACCRTC_ERROR_INVALID_OPTION: 5
          ACCRTC_ERROR_COMPILATION: 6
          ACCRTC_ERROR_BUILTIN_OPERATION_FAILURE: 7
          ACCRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION: 8
          ACCRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION: 9
          ACCRTC_ERROR_NAME_EXPRESSION_NOT_VALID: 10
          ACCRTC_ERROR_INTERNAL_ERROR: 11
          ACCRTC_ERROR_TIME_FILE_WRITE_FAILED: 12
          ACCRTC_ERROR_NO_PCH_CREATE_ATTEMPTED: 13
          ACCRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED: 14
          ACCRTC_ERROR_PCH_CREATE: 15
          ACCRTC_ERROR_CANCELLED: 16
          ACCRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED: 17
    hip:
      lacks:
        - names: ["accrtc[A-Z]*"]
          advice: >-
            Its modules are NVIDIA's code. Compile the kernels with the program, or keep this code
            under #ifndef ACC_BACKEND_HIP.
    policy:
      formerly_unmapped: true
      advice: >-
        Only the compilation of CUDA source to a module has a neutral form: use accrtcCompileProgram
        and accrtcGetCUBIN, or keep this code under #ifdef ACC_BACKEND_CUDA.
      prefixes: [nvrtc, NVRTC_, nvJitLink, NVJITLINK_, nvvm, NVVM_, nvPTXCompiler, nvFatbin]
      headers:
        nvJitLink.h: {manual: ""}
        nvvm.h: {manual: ""}
        nvPTXCompiler.h: {manual: ""}
        nvFatbin.h: {manual: ""}
