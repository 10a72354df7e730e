# NVSHMEM: no mapping, so each use is a manual finding.
version: 1
library: nvshmem
advice: >-
  NVSHMEM has no neutral form. Use MPI or OpenSHMEM from the host. Otherwise keep this code under
  #ifdef ACC_BACKEND_CUDA.
prefixes: [nvshmem_, nvshmemx_, NVSHMEM_]
headers:
  nvshmem.h: {manual: ""}
  nvshmemx.h: {manual: ""}
