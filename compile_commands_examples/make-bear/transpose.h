#pragma once

#include <cuda_runtime.h>

// Both matrices are row-major, and in memory that the device can reach.
cudaError_t transpose(const float *in, float *out, int rows, int columns, cudaStream_t stream);
