// Integer intrinsics. Unlike the compiler's built-ins, all are defined for every argument.
#ifndef ACC_NEUTRAL_MATH_INTEGERS_H
#define ACC_NEUTRAL_MATH_INTEGERS_H

inline int __clz(int x) { return x == 0 ? 32 : __builtin_clz(x); }
inline int __clzll(long long x) { return x == 0 ? 64 : __builtin_clzll(x); }
inline int __ffs(int x) { return __builtin_ffs(x); }
inline int __ffsll(long long x) { return __builtin_ffsll(x); }
inline int __popc(unsigned int x) { return __builtin_popcount(x); }
inline int __popcll(unsigned long long x) { return __builtin_popcountll(x); }

inline unsigned long long __brevll(unsigned long long x) {
  x = (x & 0x5555555555555555) << 1 | (x >> 1 & 0x5555555555555555);
  x = (x & 0x3333333333333333) << 2 | (x >> 2 & 0x3333333333333333);
  x = (x & 0x0f0f0f0f0f0f0f0f) << 4 | (x >> 4 & 0x0f0f0f0f0f0f0f0f);
  return __builtin_bswap64(x);
}
inline unsigned int __brev(unsigned int x) { return static_cast<unsigned int>(__brevll(x) >> 32); }

// The position of the offset-th set bit of `mask`, counted from bit `base` up (or down, for a
// negative offset); all ones if there is none. An offset of 0 tests bit `base` alone.
inline unsigned int __fns(unsigned int mask, unsigned int base, int offset) {
  if (offset == 0) return base < 32 && (mask >> base & 1) ? base : ~0U;
  const int step = offset > 0 ? 1 : -1;
  for (unsigned int bit = base; bit < 32; bit += step) {
    if (mask >> bit & 1) offset -= step;
    if (offset == 0) return bit;
  }
  return ~0U;
}

namespace accDetail {
inline unsigned long long joined(unsigned int low, unsigned int high) {
  return static_cast<unsigned long long>(high) << 32 | low;
}
inline int signed_24_bits(int x) {
  return static_cast<int>(static_cast<unsigned int>(x) << 8) >> 8;
}
} // namespace accDetail

// Each of the selector's four low nibbles picks one of the eight bytes of y:x.
inline unsigned int __byte_perm(unsigned int x, unsigned int y, unsigned int selector) {
  unsigned int result = 0;
  for (int i = 0; i < 4; ++i)
    result |= (accDetail::joined(x, y) >> 8 * (selector >> 4 * i & 7) & 0xff) << 8 * i;
  return result;
}

// Shifts of high:low. The count wraps at 32, or with the suffix c is clamped to it.
inline unsigned int __funnelshift_lc(unsigned int low, unsigned int high, unsigned int count) {
  return static_cast<unsigned int>(accDetail::joined(low, high) << (count < 32 ? count : 32) >> 32);
}
inline unsigned int __funnelshift_rc(unsigned int low, unsigned int high, unsigned int count) {
  return static_cast<unsigned int>(accDetail::joined(low, high) >> (count < 32 ? count : 32));
}
inline unsigned int __funnelshift_l(unsigned int low, unsigned int high, unsigned int count) {
  return __funnelshift_lc(low, high, count & 31);
}
inline unsigned int __funnelshift_r(unsigned int low, unsigned int high, unsigned int count) {
  return __funnelshift_rc(low, high, count & 31);
}

inline int __mul24(int x, int y) {
  return static_cast<int>(1LL * accDetail::signed_24_bits(x) * accDetail::signed_24_bits(y));
}
inline unsigned int __umul24(unsigned int x, unsigned int y) {
  return (x & 0xffffff) * (y & 0xffffff);
}
inline int __mulhi(int x, int y) { return static_cast<int>(1LL * x * y >> 32); }
inline unsigned int __umulhi(unsigned int x, unsigned int y) {
  return static_cast<unsigned int>(1ULL * x * y >> 32);
}
inline long long __mul64hi(long long x, long long y) {
  return static_cast<long long>(static_cast<__int128_t>(x) * y >> 64);
}
inline unsigned long long __umul64hi(unsigned long long x, unsigned long long y) {
  return static_cast<unsigned long long>(static_cast<__uint128_t>(x) * y >> 64);
}

// Averages that cannot overflow, rounded down or (r) up.
inline int __hadd(int x, int y) { return static_cast<int>((0LL + x + y) >> 1); }
inline int __rhadd(int x, int y) { return static_cast<int>((1LL + x + y) >> 1); }
inline unsigned int __uhadd(unsigned int x, unsigned int y) {
  return static_cast<unsigned int>((0ULL + x + y) >> 1);
}
inline unsigned int __urhadd(unsigned int x, unsigned int y) {
  return static_cast<unsigned int>((1ULL + x + y) >> 1);
}

// |x - y| + z
inline unsigned int __sad(int x, int y, unsigned int z) {
  return static_cast<unsigned int>(x > y ? 0LL + x - y : 0LL + y - x) + z;
}
inline unsigned int __usad(unsigned int x, unsigned int y, unsigned int z) {
  return (x > y ? x - y : y - x) + z;
}

#endif
