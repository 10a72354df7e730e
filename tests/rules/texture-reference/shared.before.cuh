#include <cuda_runtime.h>
texture<float, 2> in_each_source;
extern texture<float, 2> in_another_source;
