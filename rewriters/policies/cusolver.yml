# cuSOLVER: no mapping, so each use is a manual finding.
version: 1
library: cusolver
advice: >-
  cuSOLVER has no neutral form. Keep this code under #ifdef ACC_BACKEND_CUDA, where it takes the
  interface's streams and memory as they are; on the CPU, call the LAPACK routine of the same
  name.
prefixes: [cusolver, CUSOLVER_, CUSOLVERRF_, csrcholInfo, csrluInfo, csrqrInfo, gesvdjInfo,
  syevjInfo]
headers:
  "cusolver*": {manual: ""}
guards:
  CUSOLVER_COMMON_H_: {manual: ""}
  CUSOLVERDN_H_: {manual: ""}
  CUSOLVERSP_H_: {manual: ""}
