at::CUDAGeneratorImpl *generator; // manual: torch-extension
