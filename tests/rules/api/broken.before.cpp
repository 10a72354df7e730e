#include "missing_header.h"
#include <cuda_runtime_api.h>
Unknown broken(Other x { cudaDeviceSynchronize() return cudaGetLastError(); }
