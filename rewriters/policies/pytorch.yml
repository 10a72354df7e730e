# PyTorch's CUDA headers and macros in C++: no mapping, so each use is a manual finding. The rule
# torch-extension finds its other CUDA names.
version: 1
library: torch
advice: >-
  This ties a PyTorch extension to CUDA. Take the device from a tensor, and use c10::DeviceGuard,
  c10::Stream and at::accelerator, which serve every device. Otherwise keep this code under #ifdef
  ACC_BACKEND_CUDA.
prefixes: [C10_CUDA_, AT_CUDA_, AT_CUDNN_, TORCH_CUDA_, TORCH_CUDABLAS_, THCuda]
headers:
  "ATen/cuda/*": {manual: ""}
  "ATen/cudnn/*": {manual: ""}
  "ATen/native/cuda/*": {manual: ""}
  ATen/CUDAGeneratorImpl.h: {manual: ""}
  "c10/cuda/*": {manual: ""}
  torch/cuda.h: {manual: ""}
  "torch/csrc/cuda/*": {manual: ""}
  "THC/*": {manual: ""}
