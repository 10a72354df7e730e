# cuQuantum: no mapping, so each use is a manual finding.
version: 1
library: cuquantum
advice: >-
  cuQuantum has no neutral form. Write the operation as a kernel or as accblasGemmEx calls.
  Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [custatevec, CUSTATEVEC_, cutensornet, CUTENSORNET_, cudensitymat, CUDENSITYMAT_]
headers:
  "custatevec*": {manual: ""}
  "cutensornet*": {manual: ""}
  "cudensitymat*": {manual: ""}
