# TensorRT: no mapping, so each use is a manual finding.
version: 1
library: tensorrt
advice: >-
  TensorRT has no neutral form. ONNX Runtime runs the same models on several backends. Otherwise
  keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [NV_TENSORRT_]
headers:
  "NvInfer*": {manual: ""}
  "NvOnnx*": {manual: ""}
  NvCaffeParser.h: {manual: ""}
  NvUffParser.h: {manual: ""}
  "tensorrt_llm/*": {manual: ""}
functions:
  initLibNvInferPlugins: {manual: ""}
  getInferLibVersion: {manual: ""}
constants:
  REGISTER_TENSORRT_PLUGIN: {manual: ""}
namespaces:
  nvinfer1: {manual: ""}
  nvonnxparser: {manual: ""}
  nvcaffeparser1: {manual: ""}
  nvuffparser: {manual: ""}
  tensorrt_llm: {manual: ""}
