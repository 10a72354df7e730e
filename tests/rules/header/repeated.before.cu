#include <cuda_runtime.h>
#include <device_launch_parameters.h> // For threadIdx.
#ifdef _WIN32
#include <device_functions.h>
#endif
#ifdef HALF
#include <cuda_fp16.h>
#endif
#include <cuda_fp16.h>
#include <acc/runtime.h>
#include <vector_types.h> /* A comment that
                             goes on. */
int main() { return cudaDeviceSynchronize(); }
