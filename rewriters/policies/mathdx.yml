# MathDx, cuPQC and MatX: no mapping, so each use is a manual finding.
version: 1
library: mathdx
advice: >-
  NVIDIA's device-side math libraries have no neutral form. Write the step as plain kernel code,
  or call <acc/blas.h> from the host. Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [CUBLASDX_, CUFFTDX_, CUSOLVERDX_, CURANDDX_]
headers:
  "cublasdx*": {manual: ""}
  "cufftdx*": {manual: ""}
  "cusolverdx*": {manual: ""}
  "cupqc*": {manual: ""}
  matx.h: {manual: ""}
  "curanddx*": {manual: ""}
  "nvcompdx*": {manual: ""}
namespaces:
  cublasdx: {manual: ""}
  cufftdx: {manual: ""}
  cusolverdx: {manual: ""}
  curanddx: {manual: ""}
  nvcompdx: {manual: ""}
