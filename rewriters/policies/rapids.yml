# The RAPIDS libraries: no mapping, so each use is a manual finding.
version: 1
library: rapids
advice: >-
  RAPIDS has no neutral form. For RMM's pools and buffers, use accMallocAsync or
  thrust::device_vector. Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [RMM_CUDA_, CUDF_]
headers:
  "rmm/*": {manual: ""}
  "cudf/*": {manual: ""}
  "cuco/*": {manual: ""}
  "cuml/*": {manual: ""}
  "cugraph/*": {manual: ""}
  "cuopt/*": {manual: ""}
  "cuvs/*": {manual: ""}
namespaces:
  rmm: {manual: ""}
  cudf: {manual: ""}
  cuco: {manual: ""}
  cugraph: {manual: ""}
  cuvs: {manual: ""}
