// Part of family.h, for kernel sources only: shuffles and atomicAdd.

#define ACC_SHUFFLE_(Type, Bits, name, Lane)                                                       \
  inline Type name(unsigned int mask, Type value, Lane lane, int width = 32) {                     \
    const unsigned int word = accDetail::same_bits<Bits>(value);                                   \
    return accDetail::same_bits<Type>(static_cast<Bits>(name(mask, word, lane, width)));           \
  }

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define ACC_IN_KERNELS_(Type, Bits, add)                                                           \
  ACC_SHUFFLE_(Type, Bits, __shfl_sync, int)                                                       \
  ACC_SHUFFLE_(Type, Bits, __shfl_xor_sync, int)                                                   \
  ACC_SHUFFLE_(Type, Bits, __shfl_up_sync, unsigned int)                                           \
  ACC_SHUFFLE_(Type, Bits, __shfl_down_sync, unsigned int)                                         \
  inline Type atomicAdd(Type *address, Type value) {                                               \
    ACC_DECLARED_(__ATOMIC_RELAXED, false, true);                                                  \
    auto *word = reinterpret_cast<Bits *>(address);                                                \
    for (Bits seen = __atomic_load_n(word, __ATOMIC_RELAXED);;) {                                  \
      const auto old = accDetail::same_bits<Type>(seen);                                           \
      const auto sum = accDetail::same_bits<Bits>(add(old, value));                                \
      if (__atomic_compare_exchange_n(word, &seen, sum, true, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED)) \
        return old;                                                                                \
    }                                                                                              \
  }
// NOLINTEND(bugprone-macro-parentheses)

ACC_IN_KERNELS_(ACC_SCALAR_, unsigned short, __hadd)
ACC_IN_KERNELS_(ACC_PAIR_, unsigned int, __hadd2)

#undef ACC_IN_KERNELS_
#undef ACC_SHUFFLE_
