// Texture and surface references, which every backend makes of objects.
#include "textures.h"

#include <acc/texture_references.h>

__device__ accTextureReference<float> line;
__device__ accTextureReference<float, 2> plane;
static __device__ accTextureReference<uchar2, accTextureType1D, accReadModeNormalizedFloat> unit;
__device__ accSurfaceReference<void, 2> canvas;

__device__ float first_of(accTextureReference<float> reference) { return tex1Dfetch(reference, 0); }
__global__ void copy_first(float *out) { *out = first_of(line); }

void linear_memory() {
  float *memory = nullptr, *out = nullptr;
  CHECK_OK(accMalloc(&memory, 8 * sizeof *memory));
  CHECK_OK(accMallocManaged(&out, 2 * sizeof *out));
  CHECK_OK(accMemcpy(memory, counting(8).data(), 8 * sizeof *memory, accMemcpyHostToDevice));
  size_t offset = 1;
  CHECK_OK(accBindTexture(&offset, line, memory + 3, 2 * sizeof *memory));
  CHECK_EQ(offset, 0);
  READS(4, tex1Dfetch(line, 1));
  READS(0, tex1Dfetch(line, 2));
  READS(0, tex1Dfetch(line, -1));

  // Each launch sees the binding of its time.
  accLaunch(copy_first)(1, 1)(out);
  CHECK_OK(accBindTexture(nullptr, &line, memory + 5));
  accLaunch(copy_first)(1, 1)(out + 1);
  CHECK_OK(accUnbindTexture(line));
  CHECK(out[0] == 3 && out[1] == 5);
  CHECK_EQ(accGetTextureAlignmentOffset(&offset, &line), accErrorInvalidTextureBinding);
}

void arrays() {
  accArray_t array = array_of(counting(12), {4, 3, 0}, accArraySurfaceLoadStore);
  const accChannelFormatDesc format = accCreateChannelDesc<float>();
  CHECK_EQ(plane.addressMode[1], accAddressModeClamp);
  CHECK_OK(accBindTextureToArray(plane, array, format));
  READS(3 + 4, tex2D(plane, 9, 1));
  plane.filterMode = accFilterModeLinear;
  READS(1.5, tex2D(plane, 2.0f, 0.5f));
  plane.normalized = true;
  for (int axis = 0; axis < 2; axis++) plane.addressMode[axis] = accAddressModeWrap;
  READS(1.5 + 4, tex2D(plane, 0.0f, 1.5f));

  CHECK_OK(accBindSurfaceToArray(canvas, array));
  READS(0, surf2Dwrite(50.0f, canvas, 4, 2), 0.0f);
  READS(50, surf2Dread<float>(canvas, 4, 2));

  // A field may be set for the next binding after the array has gone.
  CHECK_OK(accFreeArray(array));
  plane.normalized = false;
  CHECK_OK(accGetLastError());

  CHECK_OK(accBindTextureToArray(&unit, array_of<uchar2>({{0, 51}}, {1, 0, 0})));
  READS(0.2, tex1D(unit, 0).y);
}

int main() {
  require_device();
  linear_memory();
  arrays();
  return check_status();
}
