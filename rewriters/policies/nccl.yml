# NCCL: no mapping, so each use is a manual finding.
version: 1
library: nccl
advice: >-
  NCCL has no neutral form. Keep this code under #ifdef ACC_BACKEND_CUDA, where it takes the
  interface's streams and memory as they are; on the CPU, MPI or accMemcpyPeer can move the same
  data.
prefixes: [nccl, NCCL_]
headers:
  nccl.h: {manual: ""}
  "nccl_device*": {manual: ""}
guards:
  NCCL_H_: {manual: ""}
