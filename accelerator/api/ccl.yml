# Collective communication, in place of NCCL.
version: 1
library: nccl
link:
  title: NCCL
  cuda: [nccl]
  hip: [rccl]
spelling:
  cuda: {acccl: nccl, ACCCL: NCCL}
  hip: {acccl: nccl, ACCCL: NCCL}

parts:
  ccl:
    header: acc/ccl.h
    headers:
      acc/ccl.h:
        replaces: [nccl.h]
        cuda: [nccl.h]
        cpu: [acc/neutral/ccl/types.h]
        hip: [acc/hip/ccl.h]
    guards:
      ACC_HAS_CCL: {cuda: NCCL_H_, header: acc/target.h}
    functions:
      - accclGetUniqueId
      - accclCommInitRank
      - accclCommInitAll
      - accclCommFinalize
      - accclCommDestroy
      - accclCommAbort
      - accclCommCount
      - accclCommUserRank
      - accclCommCuDevice
      - accclCommGetAsyncError
      - accclAllReduce
      - accclReduce
      - accclReduceScatter
      - accclBroadcast
      - accclBcast
      - accclAllGather
      - accclSend
      - accclRecv
      - accclGroupStart
      - accclGroupEnd
      - accclGetVersion
      - accclGetErrorString
      - accclGetLastError
      - ACCCL_VERSION
    types:
      - accclComm_t
      - accclComm: {hip: struct ncclComm}
      - accclUniqueId
    constants:
      ACCCL_MAJOR: 2
      ACCCL_MINOR: 18
      ACCCL_PATCH: 0
      ACCCL_VERSION_CODE: 21800
      ACCCL_UNIQUE_ID_BYTES: 128
    enumerations:
      - typedefs: [accclResult_t]
        values:
          accclSuccess: 0
          accclUnhandledCudaError: 1
          accclSystemError: 2
          accclInternalError: 3
          accclInvalidArgument: 4
          accclInvalidUsage: 5
          accclRemoteError: 6
          accclInProgress: 7
      - typedefs: [accclRedOp_t]
        values:
          accclSum: 0
          accclProd: 1
          accclMax: 2
          accclMin: 3
          accclAvg: 4
      - typedefs: [accclDataType_t]
        values:
          accclInt8: 0
          accclChar: 0
          accclUint8: 1
          accclInt32: 2
          accclInt: 2
          accclUint32: 3
          accclInt64: 4
          accclUint64: 5
          accclFloat16: 6
          accclHalf: 6
          accclFloat32: 7
          accclFloat: 7
          accclFloat64: 8
          accclDouble: 8
          accclBfloat16: 9
    hip:
      own: [accclUniqueId, accclGetVersion, accclGetErrorString, accclGetLastError]
      unused: [ACCCL_MAJOR, ACCCL_MINOR, ACCCL_PATCH, "ACCCL_VERSION*"]
    policy:
      formerly_unmapped: true
      provides: [acc/bfloat16.h, acc/half.h, acc/runtime.h, acc/runtime_api.h]
      prefixes: [nccl, NCCL_]
      advice: >-
        <acc/ccl.h> lacks this part of NCCL. Use its collectives or accclSend and accclRecv, or keep
        this code under #ifdef ACC_BACKEND_CUDA.
      headers:
        "nccl_device*": {manual: ""}
