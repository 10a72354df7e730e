// The built-in vector types (float4, uchar3, ...), their make_ functions and dim3, in C and C++.
//
// Sizes and alignments are CUDA's, so that structures have one layout on every backend: a pair is
// aligned to its size, a triple like its element, and a quadruple to its size up to 16 bytes.
#ifndef ACC_NEUTRAL_VECTOR_TYPES_H
#define ACC_NEUTRAL_VECTOR_TYPES_H

// Kernels move data of any type through the wide types, as in `*(int4 *)floats`, and GPU compilers
// let them. may_alias keeps a host compiler from reordering such an access.
#define ACC_WIDE_(alignment) __attribute__((aligned(alignment), may_alias))

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are type names
#define ACC_VECTOR4_(name, T, alignment)                                                           \
  typedef struct ACC_WIDE_(alignment) name {                                                       \
    T x, y, z, w;                                                                                  \
  } name;                                                                                          \
  static inline name make_##name(T x, T y, T z, T w) {                                             \
    name made = {x, y, z, w};                                                                      \
    return made;                                                                                   \
  }

#define ACC_VECTORS_(stem, T)                                                                      \
  typedef struct stem##1 { T x; }                                                                  \
  stem##1;                                                                                         \
  typedef struct ACC_WIDE_(2 * sizeof(T)) stem##2 { T x, y; }                                      \
  stem##2;                                                                                         \
  typedef struct stem##3 { T x, y, z; }                                                            \
  stem##3;                                                                                         \
  static inline stem##1 make_##stem##1(T x) {                                                      \
    stem##1 made = {x};                                                                            \
    return made;                                                                                   \
  }                                                                                                \
  static inline stem##2 make_##stem##2(T x, T y) {                                                 \
    stem##2 made = {x, y};                                                                         \
    return made;                                                                                   \
  }                                                                                                \
  static inline stem##3 make_##stem##3(T x, T y, T z) {                                            \
    stem##3 made = {x, y, z};                                                                      \
    return made;                                                                                   \
  }                                                                                                \
  ACC_VECTOR4_(stem##4, T, sizeof(T) < 4 ? 4 * sizeof(T) : 16)

// Quadruples of 8-byte elements also come with the alignment in their name.
#define ACC_LONG_VECTORS_(stem, T)                                                                 \
  ACC_VECTORS_(stem, T)                                                                            \
  ACC_VECTOR4_(stem##4_16a, T, 16)                                                                 \
  ACC_VECTOR4_(stem##4_32a, T, 32)
// NOLINTEND(bugprone-macro-parentheses)

ACC_VECTORS_(char, signed char)
ACC_VECTORS_(uchar, unsigned char)
ACC_VECTORS_(short, short)
ACC_VECTORS_(ushort, unsigned short)
ACC_VECTORS_(int, int)
ACC_VECTORS_(uint, unsigned int)
ACC_VECTORS_(float, float)
ACC_LONG_VECTORS_(long, long)
ACC_LONG_VECTORS_(ulong, unsigned long)
ACC_LONG_VECTORS_(longlong, long long)
ACC_LONG_VECTORS_(ulonglong, unsigned long long)
ACC_LONG_VECTORS_(double, double)

#undef ACC_LONG_VECTORS_
#undef ACC_VECTORS_
#undef ACC_VECTOR4_
#undef ACC_WIDE_

// The shape of a grid or a block. In C++, a dimension that is left out is 1.
typedef struct dim3 {
  unsigned int x, y, z;
#ifdef __cplusplus
  constexpr dim3(unsigned int nx = 1, unsigned int ny = 1, unsigned int nz = 1)
      : x(nx), y(ny), z(nz) {}
  constexpr dim3(uint3 shape) : x(shape.x), y(shape.y), z(shape.z) {}
  constexpr operator uint3() const { return uint3{x, y, z}; }
#endif
} dim3;

#endif
