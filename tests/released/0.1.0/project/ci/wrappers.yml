version: 1
library: gpuwrap
header: acc/runtime.h
provides: [acc/target.h]
paths: ["src/**"]
advice: Ask the platform team.
prefixes: [gpuLegacy]
portable: [gpuLegacyVersion]
headers:
  gpuwrap.h: acc/runtime.h
  "gpuwrap_old*": {manual: "", blocks: true, optional: true}
functions:
  gpuSync: accDeviceSynchronize
  gpuAlloc: {to: accMalloc, arguments: [$2, $1]}
  gpuRange: {to: acctxRangePushA, header: acc/nvtx.h}
  gpuTune: {manual: "Tuning is automatic now: delete the call."}
types:
  gpuInfo: accDeviceProp
constants:
  GPU_OK: accSuccess
fields:
  gpuInfo.cores: multiProcessorCount
  gpuInfo.clock: {call: accDevicePropClockRate}
guards:
  GPUWRAP_H: ACC_HAS_RUNTIME
namespaces:
  gpuwrap: {to: "acc::groups", members: [this_thread_block], optional: true}
