#include <torch/extension.h>
#include <ATen/cuda/CUDAContext.h> // manual: header
#include <c10/cuda/CUDAGuard.h> // manual: header
#define CHECK_INPUT(x) TORCH_CHECK(x.device().is_cuda(), #x) // manual: torch-extension
using namespace torch;
void run(torch::Tensor t, at::Tensor *u) {
  c10::cuda::CUDAGuard guard(t.device()); // manual: torch-extension
  auto stream = at::cuda::getCurrentCUDAStream(); // manual: torch-extension
  torch::cuda::synchronize(); // manual: torch-extension
  u->is_cuda(); // manual: torch-extension
  t.cuda(); // manual: torch-extension
  t.to(torch::kCUDA); // manual: torch-extension
  t.to(kCUDA); // manual: torch-extension
  t.to(c10::DeviceType::CUDA); // manual: torch-extension
  C10_CUDA_KERNEL_LAUNCH_CHECK(); // manual: unmapped
  t.to(torch::kCPU).is_cpu();
}
TORCH_LIBRARY_IMPL(ops, CUDA, m) {} // manual: torch-extension
