// Old code, which no toolkit from 12 on compiles.
#include <acc/runtime.h>
#include <acc/texture_references.h>

__device__ accTextureReference<float> line;
static __device__ accTextureReference<float, 2, accReadModeElementType> plane;
__device__ accSurfaceReference<void, 2> canvas;

template <class T> __device__ T first_of(accTextureReference<T, 1> reference) { return tex1Dfetch(reference, 0); }

void smooth(accTextureReference<float, 2> &reference) { reference.filterMode = accFilterModeLinear; }

__global__ void paint() { surf2Dwrite(first_of(line) + threadIdx.x, canvas, 4 * threadIdx.x, 0); }
__global__ void sample(float *out) { *out = tex2D(plane, 1, 0); }

int main() {
  float *memory;
  accArray *array;
  accMallocManaged(&memory, sizeof *memory);
  accMallocArray(&array, &plane.channelDesc, 2, 1, accArraySurfaceLoadStore);
  *memory = 7;
  accBindTexture(0, line, memory, sizeof *memory);
  accBindSurfaceToArray(canvas, array);
  accBindTextureToArray(plane, array);
  smooth(plane);
  accLaunch(paint)(1, 2)();
  accLaunch(sample)(1, 1)(memory);
  accUnbindTexture(plane);
  return *memory != 7.5f;
}
