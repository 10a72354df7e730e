// What <acc/neutral/kernel/textures.h> leaves to a backend. libacc_cpu does the work.
#ifndef ACC_CPU_KERNEL_TEXTURES_H
#define ACC_CPU_KERNEL_TEXTURES_H

#include <acc/cpu/textures/library.h>
#include <acc/neutral/kernel/textures.h>

namespace accDetail {

// A GPU reads a line as the row of a plane, at y = 0. That shows if the border is filtered in.
constexpr int axesOf(Shape shape) {
  if (shape == Shape::cube || shape == Shape::cubes) return accCpuCubeAxes;
  return shape == Shape::volume ? 3 : shape == Shape::lines ? 1 : 2;
}

inline Sample fetch(accTextureObject_t texture, int x) {
  Sample sample;
  accCpuFetch(texture, x, sample.words);
  return sample;
}

inline Sample gather(accTextureObject_t texture, float x, float y, int channel) {
  Sample sample;
  accCpuGather(texture, x, y, channel, sample.words);
  return sample;
}

inline Sample atLevel(accTextureObject_t texture, Shape shape, Point at, int layer, float level) {
  Sample sample;
  accCpuSample(texture, axesOf(shape), at.of[0], at.of[1], at.of[2], layer, level, sample.words);
  return sample;
}

inline Sample atPoint(accTextureObject_t texture, Shape shape, Point at, int layer) {
  return atLevel(texture, shape, at, layer, 0);
}

inline Sample byGradients(accTextureObject_t texture, Shape shape, Point at, int layer,
                          Point alongX, Point alongY) {
  return atLevel(texture, shape, at, layer,
                 accCpuLevelOfGradients(texture, axesOf(shape), at.of, alongX.of, alongY.of));
}

template <class Value_>
Value_ readSurface(accSurfaceObject_t surface, Shape, int x, int y, int z, int boundary) {
  Value_ value{};
  if (const void *at = accCpuFindInSurface(surface, x, y, z, sizeof value, boundary))
    __builtin_memcpy(&value, at, sizeof value);
  return value;
}

template <class Value_>
void writeSurface(Value_ value, accSurfaceObject_t surface, Shape, int x, int y, int z,
                  int boundary) {
  if (void *at = accCpuFindInSurface(surface, x, y, z, sizeof value, boundary))
    __builtin_memcpy(at, &value, sizeof value);
}

} // namespace accDetail

#endif
