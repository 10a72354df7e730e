#include <vector_types.h> // manual: header
#define CUDA_API_PER_THREAD_DEFAULT_STREAM
#include <acc/runtime.h>
