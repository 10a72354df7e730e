// DeviceMergeSort on the CPU. Every form is stable.
#ifndef ACC_CPU_COLLECTIVES_DEVICE_MERGE_SORT_H
#define ACC_CPU_COLLECTIVES_DEVICE_MERGE_SORT_H

#include <numeric>
#include <vector>

#include <acc/cpu/collectives/device.h>

namespace accDetail {

template <class In_> std::vector<ValueOf<In_>> copy_of(In_ input, ptrdiff_t count) {
  std::vector<ValueOf<In_>> copy;
  copy.reserve(count);
  for (ptrdiff_t i = 0; i < count; ++i) copy.push_back(read(input, i));
  return copy;
}

template <class Value_, class Out_>
void write_in_order(const std::vector<Value_> &items, const std::vector<ptrdiff_t> &order,
                    Out_ output) {
  ptrdiff_t written = 0;
  for (const ptrdiff_t index : order) output[written++] = items[index];
}

// Sorts the keys, and returns the index in `input` of each sorted key. It does not use
// std::stable_sort, for which clang warns inside libstdc++ 12.
template <class In_, class Out_, class Less_>
std::vector<ptrdiff_t> merge_sort(In_ input, Out_ output, ptrdiff_t count, Less_ &less) {
  auto keys = copy_of(input, count);
  std::vector<ptrdiff_t> order(count), merged(count);
  std::iota(order.begin(), order.end(), 0);
  const auto goes_before = [&](ptrdiff_t a, ptrdiff_t b) -> bool { return less(keys[a], keys[b]); };
  for (ptrdiff_t run = 1; run < count; run *= 2, order.swap(merged))
    for (ptrdiff_t first = 0; first < count; first += 2 * run) {
      const auto middle = order.begin() + (std::min)(first + run, count);
      const auto end = order.begin() + (std::min)(first + 2 * run, count);
      std::merge(order.begin() + first, middle, middle, end, merged.begin() + first, goes_before);
    }
  write_in_order(keys, order, output);
  return order;
}

} // namespace accDetail

namespace acc {

struct DeviceMergeSort {
  template <class KeysIn_, class In_, class KeysOut_, class Out_, class Less_>
  static accError_t SortPairsCopy(void *storage, size_t &bytes, KeysIn_ keys, In_ values,
                                  KeysOut_ sorted_keys, Out_ sorted_values, ptrdiff_t count,
                                  Less_ less, accStream_t stream = nullptr) {
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {
      if (count <= 0) return;
      const auto unsorted = accDetail::copy_of(values, count);
      const auto order = accDetail::merge_sort(keys, sorted_keys, count, less);
      accDetail::write_in_order(unsorted, order, sorted_values);
    });
  }

#define ACC_SORTS_(Sort)                                                                           \
  template <class In_, class Out_, class Less_>                                                    \
  static accError_t Sort##KeysCopy(void *storage, size_t &bytes, In_ keys, Out_ sorted_keys,       \
                                   ptrdiff_t count, Less_ less, accStream_t stream = nullptr) {    \
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {                        \
      if (count > 0) accDetail::merge_sort(keys, sorted_keys, count, less);                        \
    });                                                                                            \
  }                                                                                                \
  template <class Keys_, class Less_>                                                              \
  static accError_t Sort##Keys(void *storage, size_t &bytes, Keys_ keys, ptrdiff_t count,          \
                               Less_ less, accStream_t stream = nullptr) {                         \
    return SortKeysCopy(storage, bytes, keys, keys, count, less, stream);                          \
  }                                                                                                \
  template <class Keys_, class Values_, class Less_>                                               \
  static accError_t Sort##Pairs(void *storage, size_t &bytes, Keys_ keys, Values_ values,          \
                                ptrdiff_t count, Less_ less, accStream_t stream = nullptr) {       \
    return SortPairsCopy(storage, bytes, keys, values, keys, values, count, less, stream);         \
  }

  ACC_SORTS_(Sort)
  ACC_SORTS_(StableSort)
#undef ACC_SORTS_
};

} // namespace acc

#endif
