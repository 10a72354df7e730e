// DeviceSegmentedRadixSort and DeviceSegmentedSort on the CPU. Both are stable. Neither writes to
// the items between the segments.
#ifndef ACC_CPU_COLLECTIVES_DEVICE_SEGMENTED_SORT_H
#define ACC_CPU_COLLECTIVES_DEVICE_SEGMENTED_SORT_H

#include <acc/cpu/collectives/device_radix_sort.h>

namespace accDetail {

template <class Begins_, class Ends_> struct SegmentSort {
  ptrdiff_t segments;
  Begins_ begins;
  Ends_ ends;
  int first_bit, end_bit;
  bool descending;

  // Without values, those two are null.
  template <class Key_, class Value_ = char>
  accError_t submit(const void *storage, size_t &bytes, accStream_t stream, const Key_ *keys,
                    Key_ *sorted_keys, const Value_ *values = nullptr,
                    Value_ *sorted_values = nullptr) const {
    return run_on_device(storage, bytes, stream, [=, sort = *this] {
      for (ptrdiff_t segment = 0; segment < sort.segments; ++segment) {
        const ptrdiff_t first = read(sort.begins, segment), end = read(sort.ends, segment);
        if (end <= first) continue;
        const auto order =
            radix_order(keys + first, end - first, sort.first_bit, sort.end_bit, sort.descending);
        permute(order, keys + first, sorted_keys + first);
        if (values) permute(order, values + first, sorted_values + first);
      }
    });
  }
};

} // namespace accDetail

// ACC_LAST_PARAMETERS_ are those after the offsets, and ACC_BITS_ is the range of bits to sort on.
#define ACC_SORT_(Name, ...)                                                                       \
  static accError_t Name(void *storage, size_t &bytes, __VA_ARGS__, ptrdiff_t, ptrdiff_t segments, \
                         Begins_ begins, Ends_ ends, ACC_LAST_PARAMETERS_)
#define ACC_SUBMIT_(descending, ...)                                                               \
  accDetail::SegmentSort<Begins_, Ends_>{segments, begins, ends, ACC_BITS_, descending}.submit(    \
      storage, bytes, stream, __VA_ARGS__)
#define ACC_SORTS_(prefix, suffix, descending)                                                     \
  template <class Key_, class Begins_, class Ends_>                                                \
  ACC_SORT_(prefix##Keys##suffix, const Key_ *keys, Key_ *sorted_keys) {                           \
    return ACC_SUBMIT_(descending, keys, sorted_keys);                                             \
  }                                                                                                \
  template <class Key_, class Value_, class Begins_, class Ends_>                                  \
  ACC_SORT_(prefix##Pairs##suffix, const Key_ *keys, Key_ *sorted_keys, const Value_ *values,      \
            Value_ *sorted_values) {                                                               \
    return ACC_SUBMIT_(descending, keys, sorted_keys, values, sorted_values);                      \
  }                                                                                                \
  template <class Key_, class Begins_, class Ends_>                                                \
  ACC_SORT_(prefix##Keys##suffix, DoubleBuffer<Key_> &keys) {                                      \
    const accError_t error = ACC_SUBMIT_(descending, keys.Current(), keys.Alternate());            \
    return accDetail::flip(storage, error, keys);                                                  \
  }                                                                                                \
  template <class Key_, class Value_, class Begins_, class Ends_>                                  \
  ACC_SORT_(prefix##Pairs##suffix, DoubleBuffer<Key_> &keys, DoubleBuffer<Value_> &values) {       \
    const accError_t error = ACC_SUBMIT_(descending, keys.Current(), keys.Alternate(),             \
                                         values.Current(), values.Alternate());                    \
    return accDetail::flip(storage, error, keys, values);                                          \
  }

namespace acc {

struct DeviceSegmentedRadixSort {
#define ACC_LAST_PARAMETERS_                                                                       \
  int first_bit = 0, int end_bit = 8 * sizeof(Key_), accStream_t stream = nullptr
#define ACC_BITS_ first_bit, end_bit
  ACC_SORTS_(Sort, , false)
  ACC_SORTS_(Sort, Descending, true)
#undef ACC_BITS_
#undef ACC_LAST_PARAMETERS_
};

struct DeviceSegmentedSort {
#define ACC_LAST_PARAMETERS_ accStream_t stream = nullptr
#define ACC_BITS_ 0, 8 * sizeof(Key_)
  ACC_SORTS_(Sort, , false)
  ACC_SORTS_(Sort, Descending, true)
  ACC_SORTS_(StableSort, , false)
  ACC_SORTS_(StableSort, Descending, true)
#undef ACC_BITS_
#undef ACC_LAST_PARAMETERS_
};

} // namespace acc

#undef ACC_SORTS_
#undef ACC_SUBMIT_
#undef ACC_SORT_

#endif
