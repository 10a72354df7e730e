#include <acc/runtime.h>
#include <acc/texture_references.h>
static __device__ accTextureReference<float, 2> in_each_source;
extern __device__ accTextureReference<float, 2> in_another_source;
