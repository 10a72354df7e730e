version: 1
library: gpuwrap
header: acc/runtime.h
paths: ["src/**"]

headers:
  gpuwrap.h: acc/runtime.h
functions:
  gpuSync: accDeviceSynchronize
  gpuAlloc: {to: accMalloc, arguments: [$2, $1]}
  gpuCopy: {to: accMemcpy, arguments: [$1, $2, $3, accMemcpyDefault]}
  gpuTune: {manual: "Tuning is automatic now: delete the call.", optional: true}
types:
  gpuQueue: accStream_t
constants:
  GPU_OK: accSuccess
fields:
  gpuInfo.cores: multiProcessorCount
