// The kernel's side of texture and surface references: each call passes on the bound object.
#ifndef ACC_DETAIL_TEXTURE_READS_H
#define ACC_DETAIL_TEXTURE_READS_H

namespace accDetail {

// What a read gives, and what a gather does.
template <class T, accTextureReadMode mode> struct Read {
  typedef T Value_;
};
template <class T> struct Read<T, accReadModeNormalizedFloat> {
  typedef float Value_;
};
template <class T> struct Gathered;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names
#define ACC_VECTOR_(stem, count)                                                                   \
  template <> struct Read<stem##count, accReadModeNormalizedFloat> {                               \
    typedef float##count Value_;                                                                   \
  };                                                                                               \
  template <> struct Gathered<stem##count> {                                                       \
    typedef stem##4 Value_;                                                                        \
  };
#define ACC_VECTORS_(Scalar, stem)                                                                 \
  ACC_VECTOR_(stem, 1)                                                                             \
  ACC_VECTOR_(stem, 2)                                                                             \
  ACC_VECTOR_(stem, 4)                                                                             \
  template <> struct Gathered<Scalar> : Gathered<stem##1> {};
ACC_VECTORS_(signed char, char)
ACC_VECTORS_(unsigned char, uchar)
ACC_VECTORS_(short, short)
ACC_VECTORS_(unsigned short, ushort)
ACC_VECTORS_(int, int)
ACC_VECTORS_(unsigned, uint)
ACC_VECTORS_(float, float)
template <> struct Gathered<char> : Gathered<char1> {};

} // namespace accDetail

#define ACC_REFERENCE_ const accTextureReference<T, shape, mode> &reference
#define ACC_VALUE_ typename accDetail::Read<T, mode>::Value_

template <class T, int shape, accTextureReadMode mode>
__device__ inline ACC_VALUE_ tex1Dfetch(ACC_REFERENCE_, int x) {
  return tex1Dfetch<ACC_VALUE_>(reference.binding.object, x < 0 ? x : x + reference.binding.first);
}

template <class T, int shape, accTextureReadMode mode>
__device__ inline typename accDetail::Gathered<ACC_VALUE_>::Value_
tex2Dgather(ACC_REFERENCE_, float x, float y, int channel = 0) {
  return tex2Dgather<typename accDetail::Gathered<ACC_VALUE_>::Value_>(reference.binding.object, x,
                                                                       y, channel);
}

#define ACC_READ_(name)                                                                            \
  template <class T, int shape, accTextureReadMode mode, class... Place_>                          \
  __device__ inline ACC_VALUE_ name(ACC_REFERENCE_, Place_... place) {                             \
    return name<ACC_VALUE_>(reference.binding.object, place...);                                   \
  }

#define ACC_SURFACE_TEMPLATE_ template <class T, int shape, class... Place_> __device__ inline
#define ACC_SURFACE_ const accSurfaceReference<void, shape> &reference
#define ACC_SHAPE_(shape_name)                                                                     \
  ACC_READ_(tex##shape_name)                                                                       \
  ACC_READ_(tex##shape_name##Lod)                                                                  \
  ACC_READ_(tex##shape_name##Grad)                                                                 \
  ACC_SURFACE_TEMPLATE_ T surf##shape_name##read(ACC_SURFACE_, Place_... place) {                  \
    return surf##shape_name##read<T>(reference.binding.object, place...);                          \
  }                                                                                                \
  ACC_SURFACE_TEMPLATE_ void surf##shape_name##read(T *value, ACC_SURFACE_, Place_... place) {     \
    surf##shape_name##read(value, reference.binding.object, place...);                             \
  }                                                                                                \
  ACC_SURFACE_TEMPLATE_ void surf##shape_name##write(T value, ACC_SURFACE_, Place_... place) {     \
    surf##shape_name##write(value, reference.binding.object, place...);                            \
  }
// NOLINTEND(bugprone-macro-parentheses)

ACC_SHAPE_(1D)
ACC_SHAPE_(2D)
ACC_SHAPE_(3D)
ACC_SHAPE_(1DLayered)
ACC_SHAPE_(2DLayered)
ACC_SHAPE_(Cubemap)
ACC_SHAPE_(CubemapLayered)

#undef ACC_SHAPE_
#undef ACC_SURFACE_
#undef ACC_SURFACE_TEMPLATE_
#undef ACC_READ_
#undef ACC_VALUE_
#undef ACC_REFERENCE_
#undef ACC_VECTORS_
#undef ACC_VECTOR_

#endif
