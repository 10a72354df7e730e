#include <cuda.h>
# include "cuda_runtime.h" // A comment stays.
#ifdef NEVER
#include <cuda_fp16.h>
#include <nvjpeg.h> // manual: header
#endif
extern "C" {
#include <cuda_runtime_api.h>
}
/*
#include <cuda_bf16.h>
*/
int main() { return cudaDeviceSynchronize(); }
