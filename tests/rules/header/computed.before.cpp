#define RUNTIME <cuda_runtime.h>
#include RUNTIME // manual: header
