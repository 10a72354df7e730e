# CUTLASS and CuTe: no mapping, so each use is a manual finding.
version: 1
library: cutlass
advice: >-
  CUTLASS targets NVIDIA tensor cores only. Use accblasGemmEx or accblasLtMatmul for the product.
  Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [CUTLASS_, CUTE_]
headers:
  "cutlass/*": {manual: ""}
  "cute/*": {manual: ""}
namespaces:
  cutlass: {manual: ""}
  cute: {manual: ""}
