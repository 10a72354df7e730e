# NVIDIA's GPUs. Each neutral name is a macro for CUDA's.
version: 1
vendor: true
default: true
