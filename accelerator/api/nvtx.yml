# Ranges, marks and names for a profiler, in place of NVTX. An NVTX name without its final A is the
# narrow form wherever UNICODE is not defined.
version: 1
library: nvtx
spelling:
  cuda: {acctx: nvtx, ACCTX: NVTX}

parts:
  nvtx:
    header: acc/nvtx.h
    headers:
      acc/nvtx.h:
        replaces: [nvToolsExt.h, nvToolsExtCudaRt.h, nvtx3/nvToolsExt.h, nvtx3/nvToolsExtCudaRt.h]
        cuda: [nvtx3/nvToolsExt.h, nvtx3/nvToolsExtCudaRt.h]
        cpu: [acc/neutral/nvtx.h]
        hip: [acc/neutral/nvtx.h]
    functions:
      - acctxMarkA: {also: [nvtxMark]}
      - acctxMarkEx
      - acctxRangePushA: {also: [nvtxRangePush]}
      - acctxRangePushEx
      - acctxRangePop
      - acctxRangeStartA: {also: [nvtxRangeStart]}
      - acctxRangeStartEx
      - acctxRangeEnd
      - acctxDomainCreateA
      - acctxDomainDestroy
      - acctxDomainMarkEx
      - acctxDomainRangePushEx
      - acctxDomainRangePop
      - acctxDomainRangeStartEx
      - acctxDomainRangeEnd
      - acctxNameCategoryA: {also: [nvtxNameCategory]}
      - acctxNameOsThreadA: {also: [nvtxNameOsThread]}
      - acctxNameDeviceA: {cuda: nvtxNameCudaDeviceA, also: [nvtxNameCudaDevice]}
      - acctxNameStreamA: {cuda: nvtxNameCudaStreamA, also: [nvtxNameCudaStream]}
      - acctxNameEventA: {cuda: nvtxNameCudaEventA, also: [nvtxNameCudaEvent]}
    types:
      - acctxRangeId_t
      - acctxDomainHandle_t
      - acctxEventAttributes_t
    constants:
      ACCTX_VERSION: 3
      ACCTX_EVENT_ATTRIB_STRUCT_SIZE: "((uint16_t)sizeof(acctxEventAttributes_t))"
      ACCTX_NO_PUSH_POP_TRACKING: "(-2)"
    enumerations:
      - values:
          ACCTX_COLOR_UNKNOWN: 0
          ACCTX_COLOR_ARGB: 1
      - values:
          ACCTX_MESSAGE_UNKNOWN: 0
          ACCTX_MESSAGE_TYPE_ASCII: 1
          ACCTX_MESSAGE_TYPE_UNICODE: 2
      - values:
          ACCTX_PAYLOAD_UNKNOWN: 0
          ACCTX_PAYLOAD_TYPE_UNSIGNED_INT64: 1
          ACCTX_PAYLOAD_TYPE_INT64: 2
          ACCTX_PAYLOAD_TYPE_DOUBLE: 3
          ACCTX_PAYLOAD_TYPE_UNSIGNED_INT32: 4
          ACCTX_PAYLOAD_TYPE_INT32: 5
          ACCTX_PAYLOAD_TYPE_FLOAT: 6
    policy:
      provides: [acc/runtime.h, acc/target.h, acc/runtime_api.h]
      prefixes: [nvtx, NVTX_]
      advice: >-
        Use the ranges and marks of <acc/nvtx.h>, or keep this annotation under #ifdef
        ACC_BACKEND_CUDA.
      headers:
        "nvToolsExt*": {manual: ""}
        "nvtx3/*": {manual: ""}
      namespaces:
        nvtx3: {manual: ""}
