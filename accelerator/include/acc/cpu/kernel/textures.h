// The kernel's side of textures and surfaces. Each read has two forms: one returns the value, whose
// type must be named, and the other stores it through its first argument.
#ifndef ACC_CPU_KERNEL_TEXTURES_H
#define ACC_CPU_KERNEL_TEXTURES_H

#include <acc/cpu/textures/formats.h>
#include <acc/cpu/textures/library.h>

namespace accCpu {

inline void narrow(unsigned bits, float &channel) {
  __builtin_memcpy(&channel, &bits, sizeof bits);
}
template <class Integer_> void narrow(unsigned bits, Integer_ &channel) {
  channel = static_cast<Integer_>(bits);
}

struct Sample {
  unsigned words[4];

  template <class Texel_> Texel_ as() const {
    constexpr int count = TexelOf<Texel_>::channels;
    static_assert(count > 0, "a texel has 1, 2 or 4 channels of char, short, int or float");
    typename TexelOf<Texel_>::Channel channels[count];
    for (int i = 0; i < count; i++) narrow(words[i], channels[i]);
    Texel_ texel;
    __builtin_memcpy(&texel, channels, sizeof texel);
    return texel;
  }
};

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

struct Point {
  float of[3];
};

inline Point pointOf(float x) { return {{x, 0, 0}}; }
inline Point pointOf(float2 at) { return {{at.x, at.y, 0}}; }
inline Point pointOf(float4 at) { return {{at.x, at.y, at.z}}; }

inline Sample atLevel(accTextureObject_t texture, int axes, Point at, int layer, float level) {
  Sample sample;
  accCpuSample(texture, axes, at.of[0], at.of[1], at.of[2], layer, level, sample.words);
  return sample;
}

inline Sample byGradients(accTextureObject_t texture, int axes, Point at, int layer, Point alongX,
                          Point alongY) {
  return atLevel(texture, axes, at, layer,
                 accCpuLevelOfGradients(texture, axes, at.of, alongX.of, alongY.of));
}

template <class Value_>
Value_ readSurface(accSurfaceObject_t surface, int x, int y, int z, int boundary) {
  Value_ value{};
  if (const void *at = accCpuFindInSurface(surface, x, y, z, sizeof value, boundary))
    __builtin_memcpy(&value, at, sizeof value);
  return value;
}

template <class Value_>
void writeSurface(Value_ value, accSurfaceObject_t surface, int x, int y, int z, int boundary) {
  if (void *at = accCpuFindInSurface(surface, x, y, z, sizeof value, boundary))
    __builtin_memcpy(at, &value, sizeof value);
}

} // namespace accCpu

#define ACC_LIST_(...) __VA_ARGS__

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types, names and lists
#define ACC_READ_(name, parameters, sample)                                                        \
  template <class T> T name(accTextureObject_t texture, ACC_LIST_ parameters) {                    \
    return accCpu::sample.template as<T>();                                                        \
  }                                                                                                \
  template <class T> void name(T *texel, accTextureObject_t texture, ACC_LIST_ parameters) {       \
    *texel = accCpu::sample.template as<T>();                                                      \
  }

// The arguments after `parameters` are the axes, the point and the layer.
#define ACC_TEXTURE_(name, Gradient, parameters, ...)                                              \
  ACC_READ_(name, parameters, atLevel(texture, __VA_ARGS__, 0))                                    \
  ACC_READ_(name##Lod, (ACC_LIST_ parameters, float level), atLevel(texture, __VA_ARGS__, level))  \
  ACC_READ_(name##Grad, (ACC_LIST_ parameters, Gradient alongX, Gradient alongY),                  \
            byGradients(texture, __VA_ARGS__, accCpu::pointOf(alongX), accCpu::pointOf(alongY)))

#define ACC_BOUNDARY_ accSurfaceBoundaryMode boundary = accBoundaryModeTrap
#define ACC_SURFACE_(name, parameters, ...)                                                        \
  template <class T>                                                                               \
  T name##read(accSurfaceObject_t surface, ACC_LIST_ parameters, ACC_BOUNDARY_) {                  \
    return accCpu::readSurface<T>(surface, __VA_ARGS__, boundary);                                 \
  }                                                                                                \
  template <class T>                                                                               \
  void name##read(T *value, accSurfaceObject_t surface, ACC_LIST_ parameters, ACC_BOUNDARY_) {     \
    *value = accCpu::readSurface<T>(surface, __VA_ARGS__, boundary);                               \
  }                                                                                                \
  template <class T>                                                                               \
  void name##write(T value, accSurfaceObject_t surface, ACC_LIST_ parameters, ACC_BOUNDARY_) {     \
    accCpu::writeSurface(value, surface, __VA_ARGS__, boundary);                                   \
  }
// NOLINTEND(bugprone-macro-parentheses)

ACC_READ_(tex1Dfetch, (int x), fetch(texture, x))
ACC_READ_(tex2Dgather, (float x, float y, int channel = 0), gather(texture, x, y, channel))
ACC_TEXTURE_(tex1D, float, (float x), 1, {{x, 0, 0}}, 0)
ACC_TEXTURE_(tex2D, float2, (float x, float y), 2, {{x, y, 0}}, 0)
ACC_TEXTURE_(tex3D, float4, (float x, float y, float z), 3, {{x, y, z}}, 0)
ACC_TEXTURE_(tex1DLayered, float, (float x, int layer), 1, {{x, 0, 0}}, layer)
ACC_TEXTURE_(tex2DLayered, float2, (float x, float y, int layer), 2, {{x, y, 0}}, layer)
ACC_TEXTURE_(texCubemap, float4, (float x, float y, float z), accCpuCubeAxes, {{x, y, z}}, 0)
ACC_TEXTURE_(texCubemapLayered, float4, (float x, float y, float z, int layer), accCpuCubeAxes,
             {{x, y, z}}, layer)

ACC_SURFACE_(surf1D, (int x), x, 0, 0)
ACC_SURFACE_(surf2D, (int x, int y), x, y, 0)
ACC_SURFACE_(surf3D, (int x, int y, int z), x, y, z)
ACC_SURFACE_(surf1DLayered, (int x, int layer), x, 0, layer)
ACC_SURFACE_(surf2DLayered, (int x, int y, int layer), x, y, layer)
ACC_SURFACE_(surfCubemap, (int x, int y, int face), x, y, face)
ACC_SURFACE_(surfCubemapLayered, (int x, int y, int face), x, y, face)

#undef ACC_SURFACE_
#undef ACC_BOUNDARY_
#undef ACC_TEXTURE_
#undef ACC_READ_
#undef ACC_LIST_

#endif
