// Part of family.h: the types. They convert implicitly to and from exactly the types that CUDA's
// do, so overload resolution gives the same answers. Kernels view one type's memory as another's
// all the time, hence may_alias.

struct __attribute__((may_alias)) ACC_SCALAR_RAW_ {
  unsigned short x;
};

struct __attribute__((aligned(4), may_alias)) ACC_PAIR_RAW_ {
  unsigned short x, y;
};

struct __attribute__((may_alias)) ACC_SCALAR_ {
  ACC_SCALAR_() = default;
  constexpr ACC_SCALAR_(const ACC_SCALAR_RAW_ &raw) : __x(raw.x) {}
  operator ACC_SCALAR_RAW_() const { return {__x}; }
  operator ACC_SCALAR_RAW_() const volatile { return {__x}; }

// NOLINTBEGIN(bugprone-macro-parentheses): this declares a function
#define ACC_ASSIGN_(qualifier, Source, bits)                                                       \
  qualifier ACC_SCALAR_ &operator=(Source x) qualifier {                                           \
    __x = bits;                                                                                    \
    return *this;                                                                                  \
  }
  // NOLINTEND(bugprone-macro-parentheses)
  ACC_ASSIGN_(, const ACC_SCALAR_RAW_ &, x.x)
  ACC_ASSIGN_(volatile, const ACC_SCALAR_RAW_ &, x.x)
  ACC_ASSIGN_(volatile, const volatile ACC_SCALAR_RAW_ &, x.x)

#ifdef ACC_WITH_CONVERSIONS_
#define ACC_FROM_(Source)                                                                          \
  ACC_SCALAR_(Source x) : __x(ACC_FORMAT_::encode<accDetail::Rounding::rn>(x)) {}
#define ACC_ASSIGN_FROM_(Source) ACC_FROM_(Source) ACC_ASSIGN_(, Source, ACC_SCALAR_(x).__x)
#define ACC_TO_(Integer)                                                                           \
  operator Integer() const {                                                                       \
    using accDetail::Rounding;                                                                     \
    return accDetail::round_to_integer<Integer, Rounding::rz>(ACC_FORMAT_::decode(__x));           \
  }
  explicit ACC_SCALAR_(ACC_SIBLING_ x);
  ACC_ASSIGN_FROM_(float)
  ACC_ASSIGN_FROM_(double)
  ACC_ASSIGN_FROM_(short)
  ACC_ASSIGN_FROM_(unsigned short)
  ACC_ASSIGN_FROM_(int)
  ACC_ASSIGN_FROM_(unsigned int)
  ACC_ASSIGN_FROM_(long)
  ACC_ASSIGN_FROM_(unsigned long)
  ACC_ASSIGN_FROM_(long long)
  ACC_ASSIGN_FROM_(unsigned long long)

  operator float() const { return ACC_FORMAT_::decode(__x); }
  constexpr operator bool() const { return (__x & 0x7fff) != 0; }
  ACC_TO_(char)
  ACC_TO_(signed char)
  ACC_TO_(unsigned char)
  ACC_TO_(short)
  ACC_TO_(unsigned short)
  ACC_TO_(int)
  ACC_TO_(unsigned int)
  ACC_TO_(long)
  ACC_TO_(unsigned long)
  ACC_TO_(long long)
  ACC_TO_(unsigned long long)
#undef ACC_TO_
#undef ACC_ASSIGN_FROM_
#undef ACC_FROM_
#endif
#undef ACC_ASSIGN_

protected:
  unsigned short __x;
};

struct __attribute__((aligned(4), may_alias)) ACC_PAIR_ {
  ACC_SCALAR_ x, y;

  ACC_PAIR_() = default;
  constexpr ACC_PAIR_(const ACC_SCALAR_ &low, const ACC_SCALAR_ &high) : x(low), y(high) {}
  ACC_PAIR_(const ACC_PAIR_RAW_ &raw) : x(ACC_SCALAR_RAW_{raw.x}), y(ACC_SCALAR_RAW_{raw.y}) {}
  operator ACC_PAIR_RAW_() const { return accDetail::same_bits<ACC_PAIR_RAW_>(*this); }
};
