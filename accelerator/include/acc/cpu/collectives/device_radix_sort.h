// DeviceRadixSort on the CPU: a stable sort on a range of each key's bits.
#ifndef ACC_CPU_COLLECTIVES_DEVICE_RADIX_SORT_H
#define ACC_CPU_COLLECTIVES_DEVICE_RADIX_SORT_H

#include <vector>

#include <acc/bfloat16.h>
#include <acc/cpu/collectives/device.h>

namespace accDetail {

// The indices of the keys in sorted order, by counting sorts from the lowest digit up.
template <class Key_>
std::vector<size_t> radix_order(const Key_ *keys, size_t count, int first_bit, int end_bit,
                                bool descending) {
  struct Entry {
    uint64_t bits;
    size_t index;
  };
  std::vector<Entry> entries(count), sorted(count);
  for (size_t i = 0; i < count; ++i)
    entries[i] = {ordered_bits(keys[i]) ^ (descending ? ~0ULL : 0), i};
  for (int bit = first_bit; bit < end_bit && bit < 8 * static_cast<int>(sizeof(Key_)); bit += 8) {
    const unsigned int mask = end_bit - bit < 8 ? (1U << (end_bit - bit)) - 1 : 255;
    size_t starts[257] = {};
    for (const Entry &entry : entries) ++starts[(entry.bits >> bit & mask) + 1];
    for (int digit = 1; digit < 256; ++digit) starts[digit] += starts[digit - 1];
    for (const Entry &entry : entries) sorted[starts[entry.bits >> bit & mask]++] = entry;
    entries.swap(sorted);
  }
  std::vector<size_t> order(count);
  for (size_t i = 0; i < count; ++i) order[i] = entries[i].index;
  return order;
}

// CUB forbids sorting in place, but it often works there, so it works here.
template <class Value_>
void permute(const std::vector<size_t> &order, const Value_ *input, Value_ *output) {
  std::vector<unsigned char> copy(order.size() * sizeof(Value_));
  for (size_t i = 0; i < order.size(); ++i)
    __builtin_memcpy(&copy[i * sizeof(Value_)], &input[order[i]], sizeof(Value_));
  if (!copy.empty()) __builtin_memcpy(static_cast<void *>(output), copy.data(), copy.size());
}

// After a sort from the current half of each buffer into the other, makes that the current one.
template <class... Values_>
accError_t flip(const void *storage, accError_t error, acc::DoubleBuffer<Values_> &...buffers) {
  if (storage && error == accSuccess) ((buffers.selector ^= 1), ...);
  return error;
}

} // namespace accDetail

namespace acc {

struct DeviceRadixSort {
// The last arguments are the parameters that name the arrays.
#define ACC_SORT_(Name, ...)                                                                       \
  static accError_t Name(void *storage, size_t &bytes, __VA_ARGS__, size_t count,                  \
                         int first_bit = 0, int end_bit = 8 * sizeof(Key_),                        \
                         accStream_t stream = nullptr)
#define ACC_SORTS_(suffix, descending)                                                             \
  template <class Key_> ACC_SORT_(SortKeys##suffix, const Key_ *keys, Key_ *sorted_keys) {         \
    return accDetail::run_on_device(storage, bytes, stream, [=] {                                  \
      const auto order = accDetail::radix_order(keys, count, first_bit, end_bit, descending);      \
      accDetail::permute(order, keys, sorted_keys);                                                \
    });                                                                                            \
  }                                                                                                \
  template <class Key_, class Value_>                                                              \
  ACC_SORT_(SortPairs##suffix, const Key_ *keys, Key_ *sorted_keys, const Value_ *values,          \
            Value_ *sorted_values) {                                                               \
    return accDetail::run_on_device(storage, bytes, stream, [=] {                                  \
      const auto order = accDetail::radix_order(keys, count, first_bit, end_bit, descending);      \
      accDetail::permute(order, keys, sorted_keys);                                                \
      accDetail::permute(order, values, sorted_values);                                            \
    });                                                                                            \
  }                                                                                                \
  template <class Key_> ACC_SORT_(SortKeys##suffix, DoubleBuffer<Key_> &keys) {                    \
    const accError_t error = SortKeys##suffix(storage, bytes, keys.Current(), keys.Alternate(),    \
                                              count, first_bit, end_bit, stream);                  \
    return accDetail::flip(storage, error, keys);                                                  \
  }                                                                                                \
  template <class Key_, class Value_>                                                              \
  ACC_SORT_(SortPairs##suffix, DoubleBuffer<Key_> &keys, DoubleBuffer<Value_> &values) {           \
    const accError_t error =                                                                       \
        SortPairs##suffix(storage, bytes, keys.Current(), keys.Alternate(), values.Current(),      \
                          values.Alternate(), count, first_bit, end_bit, stream);                  \
    return accDetail::flip(storage, error, keys, values);                                          \
  }

  ACC_SORTS_(, false)
  ACC_SORTS_(Descending, true)
#undef ACC_SORTS_
#undef ACC_SORT_
};

} // namespace acc

#endif
