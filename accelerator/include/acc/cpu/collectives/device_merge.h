// DeviceMerge on the CPU. Of equal keys, those of the first sequence come first.
#ifndef ACC_CPU_COLLECTIVES_DEVICE_MERGE_H
#define ACC_CPU_COLLECTIVES_DEVICE_MERGE_H

#include <acc/cpu/collectives/device.h>
#include <acc/neutral/cxx/iterator.h>

namespace acc {

struct DeviceMerge {
  template <class KeysA_, class ValuesA_, class KeysB_, class ValuesB_, class KeysOut_, class Out_,
            class Less_ = std::less<>>
  static accError_t MergePairs(void *storage, size_t &bytes, KeysA_ keys_a, ValuesA_ values_a,
                               ptrdiff_t count_a, KeysB_ keys_b, ValuesB_ values_b,
                               ptrdiff_t count_b, KeysOut_ keys, Out_ values, Less_ less = {},
                               accStream_t stream = nullptr) {
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {
      using accDetail::read;
      for (ptrdiff_t a = 0, b = 0; a < count_a || b < count_b;) {
        const ptrdiff_t place = a + b;
        if (a >= count_a || (b < count_b && less(read(keys_b, b), read(keys_a, a)))) {
          keys[place] = read(keys_b, b);
          values[place] = read(values_b, b++);
        } else {
          keys[place] = read(keys_a, a);
          values[place] = read(values_a, a++);
        }
      }
    });
  }

  template <class KeysA_, class KeysB_, class Out_, class Less_ = std::less<>>
  static accError_t MergeKeys(void *storage, size_t &bytes, KeysA_ keys_a, ptrdiff_t count_a,
                              KeysB_ keys_b, ptrdiff_t count_b, Out_ keys, Less_ less = {},
                              accStream_t stream = nullptr) {
    const cxx::constant_iterator<NullType> none;
    return MergePairs(storage, bytes, keys_a, none, count_a, keys_b, none, count_b, keys,
                      cxx::discard_iterator(), less, stream);
  }
};

} // namespace acc

#endif
