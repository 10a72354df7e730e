# NVTX ranges, marks and names. A name without its final A is the narrow form wherever UNICODE is
# not defined.
version: 1
library: nvtx
header: acc/nvtx.h
provides: [acc/runtime.h, acc/target.h]
prefixes: [nvtx, NVTX_]
advice: >-
  Use the ranges and marks of <acc/nvtx.h>, or keep this annotation under #ifdef ACC_BACKEND_CUDA.

headers:
  nvToolsExt.h: acc/nvtx.h
  nvToolsExtCudaRt.h: acc/nvtx.h
  nvtx3/nvToolsExt.h: acc/nvtx.h
  nvtx3/nvToolsExtCudaRt.h: acc/nvtx.h
  "nvToolsExt*": {manual: ""}
  "nvtx3/*": {manual: ""}

functions:
  nvtxMarkA: acctxMarkA
  nvtxMarkEx: acctxMarkEx
  nvtxRangePushA: acctxRangePushA
  nvtxRangePushEx: acctxRangePushEx
  nvtxRangePop: acctxRangePop
  nvtxRangeStartA: acctxRangeStartA
  nvtxRangeStartEx: acctxRangeStartEx
  nvtxRangeEnd: acctxRangeEnd
  nvtxDomainCreateA: acctxDomainCreateA
  nvtxDomainDestroy: acctxDomainDestroy
  nvtxDomainMarkEx: acctxDomainMarkEx
  nvtxDomainRangePushEx: acctxDomainRangePushEx
  nvtxDomainRangePop: acctxDomainRangePop
  nvtxDomainRangeStartEx: acctxDomainRangeStartEx
  nvtxDomainRangeEnd: acctxDomainRangeEnd
  nvtxNameCategoryA: acctxNameCategoryA
  nvtxNameOsThreadA: acctxNameOsThreadA
  nvtxNameCudaDeviceA: acctxNameDeviceA
  nvtxNameCudaStreamA: acctxNameStreamA
  nvtxNameCudaEventA: acctxNameEventA
  nvtxMark: acctxMarkA
  nvtxRangePush: acctxRangePushA
  nvtxRangeStart: acctxRangeStartA
  nvtxNameCategory: acctxNameCategoryA
  nvtxNameOsThread: acctxNameOsThreadA
  nvtxNameCudaDevice: acctxNameDeviceA
  nvtxNameCudaStream: acctxNameStreamA
  nvtxNameCudaEvent: acctxNameEventA

types:
  nvtxRangeId_t: acctxRangeId_t
  nvtxDomainHandle_t: acctxDomainHandle_t
  nvtxEventAttributes_t: acctxEventAttributes_t

constants:
  NVTX_VERSION: ACCTX_VERSION
  NVTX_EVENT_ATTRIB_STRUCT_SIZE: ACCTX_EVENT_ATTRIB_STRUCT_SIZE
  NVTX_NO_PUSH_POP_TRACKING: ACCTX_NO_PUSH_POP_TRACKING
  NVTX_COLOR_UNKNOWN: ACCTX_COLOR_UNKNOWN
  NVTX_COLOR_ARGB: ACCTX_COLOR_ARGB
  NVTX_MESSAGE_UNKNOWN: ACCTX_MESSAGE_UNKNOWN
  NVTX_MESSAGE_TYPE_ASCII: ACCTX_MESSAGE_TYPE_ASCII
  NVTX_MESSAGE_TYPE_UNICODE: ACCTX_MESSAGE_TYPE_UNICODE
  NVTX_PAYLOAD_UNKNOWN: ACCTX_PAYLOAD_UNKNOWN
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT64: ACCTX_PAYLOAD_TYPE_UNSIGNED_INT64
  NVTX_PAYLOAD_TYPE_INT64: ACCTX_PAYLOAD_TYPE_INT64
  NVTX_PAYLOAD_TYPE_DOUBLE: ACCTX_PAYLOAD_TYPE_DOUBLE
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT32: ACCTX_PAYLOAD_TYPE_UNSIGNED_INT32
  NVTX_PAYLOAD_TYPE_INT32: ACCTX_PAYLOAD_TYPE_INT32
  NVTX_PAYLOAD_TYPE_FLOAT: ACCTX_PAYLOAD_TYPE_FLOAT

namespaces:
  nvtx3: {manual: ""}
