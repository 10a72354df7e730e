// What <acc/neutral/kernel/textures.h> leaves to a backend. It calls ROCm's device library, since
// HIP's own functions gather the wrong channel, ignore the level of a layered texture and a
// surface's boundary mode, and take a surface's layer for its level.
#ifndef ACC_HIP_KERNEL_TEXTURES_H
#define ACC_HIP_KERNEL_TEXTURES_H

#include <acc/neutral/kernel/textures.h>

namespace accDetail::image {

using Image_ = __attribute__((address_space(4))) unsigned *;
using Floats2_ = float __attribute__((__ext_vector_type__(2)));
using Floats4_ = float __attribute__((__ext_vector_type__(4)));
using Ints2_ = int __attribute__((__ext_vector_type__(2)));
using Ints4_ = int __attribute__((__ext_vector_type__(4)));

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names
#define ACC_IMAGE_(Result, name, ...)                                                              \
  Result name##_(Image_, ##__VA_ARGS__) __asm__("__ockl_image_" #name);
#define ACC_SHAPE_(shape, Place, Cell, Gradient)                                                   \
  ACC_IMAGE_(Floats4_, sample_##shape, Image_, Place)                                              \
  ACC_IMAGE_(Floats4_, sample_lod_##shape, Image_, Place, float)                                   \
  ACC_IMAGE_(Floats4_, sample_grad_##shape, Image_, Place, Gradient, Gradient)                     \
  ACC_IMAGE_(Floats4_, load_##shape, Cell)                                                         \
  ACC_IMAGE_(void, store_##shape, Cell, Floats4_)                                                  \
  ACC_IMAGE_(int, width_##shape)
// NOLINTEND(bugprone-macro-parentheses)
ACC_SHAPE_(1D, float, int, float)
ACC_SHAPE_(2D, Floats2_, Ints2_, Floats2_)
ACC_SHAPE_(3D, Floats4_, Ints4_, Floats4_)
ACC_SHAPE_(1Da, Floats2_, Ints2_, float)
ACC_SHAPE_(2Da, Floats4_, Ints4_, Floats2_)
ACC_IMAGE_(Floats4_, sample_CM, Image_, Floats4_)
ACC_IMAGE_(Floats4_, sample_CMa, Image_, Floats4_)
ACC_IMAGE_(Floats4_, sample_lod_CM, Image_, Floats4_, float)
ACC_IMAGE_(Floats4_, sample_lod_CMa, Image_, Floats4_, float)
ACC_IMAGE_(Floats4_, load_1Db, int)
ACC_IMAGE_(Floats4_, gather4r_2D, Image_, Floats2_)
ACC_IMAGE_(Floats4_, gather4g_2D, Image_, Floats2_)
ACC_IMAGE_(Floats4_, gather4b_2D, Image_, Floats2_)
ACC_IMAGE_(Floats4_, gather4a_2D, Image_, Floats2_)
ACC_IMAGE_(int, height_2D)
ACC_IMAGE_(int, height_2Da)
ACC_IMAGE_(int, height_3D)
ACC_IMAGE_(int, depth_3D)
ACC_IMAGE_(int, array_size_1Da)
ACC_IMAGE_(int, array_size_2Da)
ACC_IMAGE_(int, channel_data_type_2D)
ACC_IMAGE_(int, channel_order_2D)
#undef ACC_SHAPE_
#undef ACC_IMAGE_

#if defined(__HIP_NO_IMAGE_SUPPORT) && __HIP_NO_IMAGE_SUPPORT
Image_ imageOf(unsigned long long object) __attribute__((__error__(
    "this GPU has no texture units: read the memory itself, or leave it out of ACC_HIP_ARCH")));
#else
inline Image_ imageOf(unsigned long long object) { return (Image_)object; }
#endif
inline Image_ samplerOf(unsigned long long object) {
  return imageOf(object) + HIP_SAMPLER_OBJECT_OFFSET_DWORD;
}
inline Sample sampled(Floats4_ words) { return same_bits<Sample>(words); }

inline Ints4_ sizeOf(Image_ image, Shape shape) {
  if (shape == Shape::line) return Ints4_{width_1D_(image), 1, 1, 0};
  if (shape == Shape::plane) return Ints4_{width_2D_(image), height_2D_(image), 1, 0};
  if (shape == Shape::volume)
    return Ints4_{width_3D_(image), height_3D_(image), depth_3D_(image), 0};
  if (shape == Shape::lines) return Ints4_{width_1Da_(image), 1, array_size_1Da_(image), 0};
  return Ints4_{width_2Da_(image), height_2Da_(image), array_size_2Da_(image), 0};
}

// NVIDIA's GPUs read and write a surface as raw bytes, and AMD's as typed channels. The two agree
// only if the value has the surface's own channels. The numbers below are HSA's codes for channel
// types and orders.
template <class Value_> bool hasChannelsOf(Image_ image) {
  const int type = channel_data_type_2D_(image), order = channel_order_2D_(image);
  const size_t bytes = type == 15 ? 4 : type >= 8 && type <= 13 ? 1 << (type - 8) % 3 : 0;
  const int channels = order == 1 ? 1 : order == 3 ? 2 : order == 8 ? 4 : 0;
  return channels == TexelOf<Value_>::channels && bytes * channels == sizeof(Value_);
}

// Returns false if the access is to read 0 and write nothing.
template <class Value_> bool findCell(Image_ image, Shape shape, Ints4_ &cell, int boundary) {
  if (!hasChannelsOf<Value_>(image)) engine::trap();
  const Ints4_ size = sizeOf(image, shape);
  cell.x >>= __builtin_ctz(sizeof(Value_));
  for (int axis = 0; axis < 3; ++axis) {
    if (cell[axis] >= 0 && cell[axis] < size[axis]) continue;
    if (boundary == accBoundaryModeZero) return false;
    if (boundary == accBoundaryModeTrap) engine::trap();
    cell[axis] = cell[axis] < 0 ? 0 : size[axis] - 1;
  }
  return true;
}

inline unsigned wordOf(float channel) { return same_bits<unsigned>(channel); }
template <class Integer_> unsigned wordOf(Integer_ channel) {
  return static_cast<unsigned>(channel);
}

} // namespace accDetail::image

namespace accDetail {

inline Sample fetch(accTextureObject_t texture, int x) {
  return image::sampled(image::load_1Db_(image::imageOf(texture), x));
}

inline Sample atPoint(accTextureObject_t texture, Shape shape, Point at, int layer) {
  using namespace image;
  const Image_ texels = imageOf(texture), sampler = samplerOf(texture);
  const float x = at.of[0], y = at.of[1], z = at.of[2], slice = static_cast<float>(layer);
  switch (shape) {
  case Shape::line: return sampled(sample_1D_(texels, sampler, x));
  case Shape::plane: return sampled(sample_2D_(texels, sampler, Floats2_{x, y}));
  case Shape::volume: return sampled(sample_3D_(texels, sampler, Floats4_{x, y, z, 0}));
  case Shape::lines: return sampled(sample_1Da_(texels, sampler, Floats2_{x, slice}));
  case Shape::planes: return sampled(sample_2Da_(texels, sampler, Floats4_{x, y, slice, 0}));
  case Shape::cube: return sampled(sample_CM_(texels, sampler, Floats4_{x, y, z, 0}));
  default: return sampled(sample_CMa_(texels, sampler, Floats4_{x, y, z, slice}));
  }
}

#if defined(__gfx90a__)

// Its texture units have only the plain read.
Sample missingRead() __attribute__((__error__("gfx90a has no gathers, levels or gradients: read "
                                              "the texels, or leave it out of ACC_HIP_ARCH")));
inline Sample gather(accTextureObject_t, float, float, int) { return missingRead(); }
inline Sample atLevel(accTextureObject_t, Shape, Point, int, float) { return missingRead(); }
inline Sample byGradients(accTextureObject_t, Shape, Point, int, Point, Point) {
  return missingRead();
}

#else

inline Sample gather(accTextureObject_t texture, float x, float y, int channel) {
  using namespace image;
  const Image_ texels = imageOf(texture), sampler = samplerOf(texture);
  if (channel == 1) return sampled(gather4g_2D_(texels, sampler, Floats2_{x, y}));
  if (channel == 2) return sampled(gather4b_2D_(texels, sampler, Floats2_{x, y}));
  if (channel == 3) return sampled(gather4a_2D_(texels, sampler, Floats2_{x, y}));
  return sampled(gather4r_2D_(texels, sampler, Floats2_{x, y}));
}

inline Sample atLevel(accTextureObject_t texture, Shape shape, Point at, int layer, float level) {
  using namespace image;
  const Image_ texels = imageOf(texture), sampler = samplerOf(texture);
  const float x = at.of[0], y = at.of[1], z = at.of[2], slice = static_cast<float>(layer);
  switch (shape) {
  case Shape::line: return sampled(sample_lod_1D_(texels, sampler, x, level));
  case Shape::plane: return sampled(sample_lod_2D_(texels, sampler, Floats2_{x, y}, level));
  case Shape::volume: return sampled(sample_lod_3D_(texels, sampler, Floats4_{x, y, z, 0}, level));
  case Shape::lines: return sampled(sample_lod_1Da_(texels, sampler, Floats2_{x, slice}, level));
  case Shape::planes:
    return sampled(sample_lod_2Da_(texels, sampler, Floats4_{x, y, slice, 0}, level));
  case Shape::cube: return sampled(sample_lod_CM_(texels, sampler, Floats4_{x, y, z, 0}, level));
  default: return sampled(sample_lod_CMa_(texels, sampler, Floats4_{x, y, z, slice}, level));
  }
}

inline Sample byGradients(accTextureObject_t texture, Shape shape, Point at, int layer,
                          Point alongX, Point alongY) {
  using namespace image;
  const Image_ texels = imageOf(texture), sampler = samplerOf(texture);
  const float x = at.of[0], y = at.of[1], slice = static_cast<float>(layer);
  const Floats4_ dx = {alongX.of[0], alongX.of[1], alongX.of[2], 0};
  const Floats4_ dy = {alongY.of[0], alongY.of[1], alongY.of[2], 0};
  switch (shape) {
  case Shape::line: return sampled(sample_grad_1D_(texels, sampler, x, dx.x, dy.x));
  case Shape::plane: return sampled(sample_grad_2D_(texels, sampler, Floats2_{x, y}, dx.xy, dy.xy));
  case Shape::volume:
    return sampled(sample_grad_3D_(texels, sampler, Floats4_{x, y, at.of[2], 0}, dx, dy));
  case Shape::lines:
    return sampled(sample_grad_1Da_(texels, sampler, Floats2_{x, slice}, dx.x, dy.x));
  case Shape::planes:
    return sampled(sample_grad_2Da_(texels, sampler, Floats4_{x, y, slice, 0}, dx.xy, dy.xy));
  default: engine::trap();
  }
}

#endif

template <class Value_>
Value_ readSurface(accSurfaceObject_t surface, Shape shape, int x, int y, int z, int boundary) {
  using namespace image;
  const Image_ cells = imageOf(surface);
  Ints4_ cell = {x, y, z, 0};
  if (!findCell<Value_>(cells, shape, cell, boundary)) return Value_{};
  return sampled(shape == Shape::line     ? load_1D_(cells, cell.x)
                 : shape == Shape::plane  ? load_2D_(cells, cell.xy)
                 : shape == Shape::volume ? load_3D_(cells, cell)
                 : shape == Shape::lines  ? load_1Da_(cells, cell.xz)
                                          : load_2Da_(cells, cell))
      .template as<Value_>();
}

template <class Value_>
void writeSurface(Value_ value, accSurfaceObject_t surface, Shape shape, int x, int y, int z,
                  int boundary) {
  using namespace image;
  static_assert(TexelOf<Value_>::channels > 0,
                "on HIP, a surface's value has 1, 2 or 4 channels of char, short, int or float");
  const Image_ cells = imageOf(surface);
  Ints4_ cell = {x, y, z, 0};
  if (!findCell<Value_>(cells, shape, cell, boundary)) return;
  Sample sample = {};
  for (int i = 0; i < TexelOf<Value_>::channels; ++i)
    sample.words[i] = wordOf(reinterpret_cast<typename TexelOf<Value_>::Channel *>(&value)[i]);
  const auto words = same_bits<Floats4_>(sample);
  switch (shape) {
  case Shape::line: return store_1D_(cells, cell.x, words);
  case Shape::plane: return store_2D_(cells, cell.xy, words);
  case Shape::volume: return store_3D_(cells, cell, words);
  case Shape::lines: return store_1Da_(cells, cell.xz, words);
  default: return store_2Da_(cells, cell, words);
  }
}

} // namespace accDetail

#endif
