// The kernel's side of textures and surfaces. Each read has two forms: one returns the value, whose
// type must be named, and the other stores it through its first argument.
#ifndef ACC_NEUTRAL_KERNEL_TEXTURES_H
#define ACC_NEUTRAL_KERNEL_TEXTURES_H

#include <acc/neutral/textures/formats.h>

namespace accDetail {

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

struct Point {
  float of[3];
};

inline Point pointOf(float x) { return {{x, 0, 0}}; }
inline Point pointOf(float2 at) { return {{at.x, at.y, 0}}; }
inline Point pointOf(float4 at) { return {{at.x, at.y, at.z}}; }

enum class Shape { line, plane, volume, lines, planes, cube, cubes };

// The backend defines these.
inline Sample fetch(accTextureObject_t texture, int x);
inline Sample gather(accTextureObject_t texture, float x, float y, int channel);
inline Sample atPoint(accTextureObject_t texture, Shape shape, Point at, int layer);
inline Sample atLevel(accTextureObject_t texture, Shape shape, Point at, int layer, float level);
inline Sample byGradients(accTextureObject_t texture, Shape shape, Point at, int layer,
                          Point alongX, Point alongY);
// `z` is the layer or face, if the shape has those.
template <class Value_>
Value_ readSurface(accSurfaceObject_t surface, Shape shape, int x, int y, int z, int boundary);
template <class Value_>
void writeSurface(Value_ value, accSurfaceObject_t surface, Shape shape, int x, int y, int z,
                  int boundary);

} // namespace accDetail

#define ACC_LIST_(...) __VA_ARGS__

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types, names and lists
#define ACC_READ_(name, parameters, sample)                                                        \
  template <class T> T name(accTextureObject_t texture, ACC_LIST_ parameters) {                    \
    return accDetail::sample.template as<T>();                                                     \
  }                                                                                                \
  template <class T> void name(T *texel, accTextureObject_t texture, ACC_LIST_ parameters) {       \
    *texel = accDetail::sample.template as<T>();                                                   \
  }

// The arguments after `parameters` are the shape, the point and the layer.
#define ACC_TEXTURE_(name, Gradient, parameters, ...)                                              \
  ACC_READ_(name, parameters, atPoint(texture, __VA_ARGS__))                                       \
  ACC_READ_(name##Lod, (ACC_LIST_ parameters, float level), atLevel(texture, __VA_ARGS__, level))  \
  ACC_READ_(                                                                                       \
      name##Grad, (ACC_LIST_ parameters, Gradient alongX, Gradient alongY),                        \
      byGradients(texture, __VA_ARGS__, accDetail::pointOf(alongX), accDetail::pointOf(alongY)))

#define ACC_BOUNDARY_ accSurfaceBoundaryMode boundary = accBoundaryModeTrap
#define ACC_SURFACE_(name, parameters, ...)                                                        \
  template <class T>                                                                               \
  T name##read(accSurfaceObject_t surface, ACC_LIST_ parameters, ACC_BOUNDARY_) {                  \
    return accDetail::readSurface<T>(surface, __VA_ARGS__, boundary);                              \
  }                                                                                                \
  template <class T>                                                                               \
  void name##read(T *value, accSurfaceObject_t surface, ACC_LIST_ parameters, ACC_BOUNDARY_) {     \
    *value = accDetail::readSurface<T>(surface, __VA_ARGS__, boundary);                            \
  }                                                                                                \
  template <class T>                                                                               \
  void name##write(T value, accSurfaceObject_t surface, ACC_LIST_ parameters, ACC_BOUNDARY_) {     \
    accDetail::writeSurface(value, surface, __VA_ARGS__, boundary);                                \
  }
// NOLINTEND(bugprone-macro-parentheses)

ACC_READ_(tex1Dfetch, (int x), fetch(texture, x))
ACC_READ_(tex2Dgather, (float x, float y, int channel = 0), gather(texture, x, y, channel))
ACC_TEXTURE_(tex1D, float, (float x), accDetail::Shape::line, {{x, 0, 0}}, 0)
ACC_TEXTURE_(tex2D, float2, (float x, float y), accDetail::Shape::plane, {{x, y, 0}}, 0)
ACC_TEXTURE_(tex3D, float4, (float x, float y, float z), accDetail::Shape::volume, {{x, y, z}}, 0)
ACC_TEXTURE_(tex1DLayered, float, (float x, int layer), accDetail::Shape::lines, {{x, 0, 0}}, layer)
ACC_TEXTURE_(tex2DLayered, float2, (float x, float y, int layer), accDetail::Shape::planes,
             {{x, y, 0}}, layer)
ACC_TEXTURE_(texCubemap, float4, (float x, float y, float z), accDetail::Shape::cube, {{x, y, z}},
             0)
ACC_TEXTURE_(texCubemapLayered, float4, (float x, float y, float z, int layer),
             accDetail::Shape::cubes, {{x, y, z}}, layer)

ACC_SURFACE_(surf1D, (int x), accDetail::Shape::line, x, 0, 0)
ACC_SURFACE_(surf2D, (int x, int y), accDetail::Shape::plane, x, y, 0)
ACC_SURFACE_(surf3D, (int x, int y, int z), accDetail::Shape::volume, x, y, z)
ACC_SURFACE_(surf1DLayered, (int x, int layer), accDetail::Shape::lines, x, 0, layer)
ACC_SURFACE_(surf2DLayered, (int x, int y, int layer), accDetail::Shape::planes, x, y, layer)
ACC_SURFACE_(surfCubemap, (int x, int y, int face), accDetail::Shape::cube, x, y, face)
ACC_SURFACE_(surfCubemapLayered, (int x, int y, int face), accDetail::Shape::cubes, x, y, face)

#undef ACC_SURFACE_
#undef ACC_BOUNDARY_
#undef ACC_TEXTURE_
#undef ACC_READ_
#undef ACC_LIST_

#endif
