// The channels of each type that a texel can have.
#ifndef ACC_NEUTRAL_TEXTURES_FORMATS_H
#define ACC_NEUTRAL_TEXTURES_FORMATS_H

#include <acc/neutral/textures/types.h>
#include <acc/neutral/vector_types.h>

namespace accDetail {

template <class Channel_, int count, accChannelFormatKind kind> struct Channels {
  typedef Channel_ Channel;
  enum { channels = count };

  static accChannelFormatDesc describe() {
    const int bits = count ? 8 * sizeof(Channel_) : 0, last = count > 2 ? bits : 0;
    return ::accCreateChannelDesc(bits, count > 1 ? bits : 0, last, last, kind);
  }
};

template <class Texel_> struct TexelOf : Channels<char, 0, accChannelFormatKindNone> {};

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define ACC_TEXELS_(Scalar, stem, kind)                                                            \
  template <> struct TexelOf<Scalar> : Channels<Scalar, 1, kind> {};                               \
  template <> struct TexelOf<stem##1> : Channels<Scalar, 1, kind> {};                              \
  template <> struct TexelOf<stem##2> : Channels<Scalar, 2, kind> {};                              \
  template <> struct TexelOf<stem##4> : Channels<Scalar, 4, kind> {};
// NOLINTEND(bugprone-macro-parentheses)
ACC_TEXELS_(signed char, char, accChannelFormatKindSigned)
ACC_TEXELS_(unsigned char, uchar, accChannelFormatKindUnsigned)
ACC_TEXELS_(short, short, accChannelFormatKindSigned)
ACC_TEXELS_(unsigned short, ushort, accChannelFormatKindUnsigned)
ACC_TEXELS_(int, int, accChannelFormatKindSigned)
ACC_TEXELS_(unsigned, uint, accChannelFormatKindUnsigned)
ACC_TEXELS_(float, float, accChannelFormatKindFloat)
#undef ACC_TEXELS_

template <>
struct TexelOf<char>
    : Channels<char, 1, CHAR_MIN ? accChannelFormatKindSigned : accChannelFormatKindUnsigned> {};

} // namespace accDetail

// Any other type than those above has no channels, and makes no array.
template <class T> static inline accChannelFormatDesc accCreateChannelDesc() {
  return accDetail::TexelOf<T>::describe();
}

// For the normalized kinds, which come in the order of 1, 2 and 4 channels, of 8 and then 16 bits.
template <accChannelFormatKind kind> static inline accChannelFormatDesc accCreateChannelDesc() {
  const int index = kind - accChannelFormatKindUnsignedNormalized8X1, bits = index / 3 % 2 ? 16 : 8;
  if (index < 0) return accCreateChannelDesc<void>();
  const int last = index % 3 == 2 ? bits : 0;
  return ::accCreateChannelDesc(bits, index % 3 ? bits : 0, last, last, kind);
}

static inline accChannelFormatDesc accCreateChannelDescHalf() {
  return accDetail::Channels<short, 1, accChannelFormatKindFloat>::describe();
}
static inline accChannelFormatDesc accCreateChannelDescHalf1() {
  return accDetail::Channels<short, 1, accChannelFormatKindFloat>::describe();
}
static inline accChannelFormatDesc accCreateChannelDescHalf2() {
  return accDetail::Channels<short, 2, accChannelFormatKindFloat>::describe();
}
static inline accChannelFormatDesc accCreateChannelDescHalf4() {
  return accDetail::Channels<short, 4, accChannelFormatKindFloat>::describe();
}

#endif
