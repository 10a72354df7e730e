#include <cuda/std/cstdint>
cuda::std::int32_t count;
