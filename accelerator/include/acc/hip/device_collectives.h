// The device-wide collectives on HIP, through hipCUB. Those for a block or a warp are the
// interface's own and need no library, so without hipCUB only a use of one of these is an error.
#ifndef ACC_HIP_DEVICE_COLLECTIVES_H
#define ACC_HIP_DEVICE_COLLECTIVES_H

#define ACC_HIP_UNAVAILABLE_(Class, reason)                                                        \
  struct __attribute__((__unavailable__(reason))) Class {};

#if !defined(__HIP__) || !__has_include(<hipcub/hipcub.hpp>)

#define ACC_HIP_DEVICE_WIDE_(Class)                                                                \
  ACC_HIP_UNAVAILABLE_(Class, "on HIP it needs a kernel source, and hipCUB from ROCm")
namespace acc {
ACC_HIP_DEVICE_WIDE_(DeviceAdjacentDifference)
ACC_HIP_DEVICE_WIDE_(DeviceHistogram)
ACC_HIP_DEVICE_WIDE_(DeviceMerge)
ACC_HIP_DEVICE_WIDE_(DeviceMergeSort)
ACC_HIP_DEVICE_WIDE_(DevicePartition)
ACC_HIP_DEVICE_WIDE_(DeviceRadixSort)
ACC_HIP_DEVICE_WIDE_(DeviceReduce)
ACC_HIP_DEVICE_WIDE_(DeviceRunLengthEncode)
ACC_HIP_DEVICE_WIDE_(DeviceScan)
ACC_HIP_DEVICE_WIDE_(DeviceSegmentedRadixSort)
ACC_HIP_DEVICE_WIDE_(DeviceSegmentedReduce)
ACC_HIP_DEVICE_WIDE_(DeviceSegmentedSort)
ACC_HIP_DEVICE_WIDE_(DeviceSelect)
} // namespace acc
#undef ACC_HIP_DEVICE_WIDE_

#else

#include <acc/hip/vendor_begin.h>

// Some releases leave parts out of hipcub.hpp, and older ones lack some.
#include <hipcub/hipcub.hpp>

#include <hipcub/device/device_partition.hpp>
#if __has_include(<hipcub/device/device_adjacent_difference.hpp>)
#include <hipcub/device/device_adjacent_difference.hpp>
#endif
#if __has_include(<hipcub/device/device_merge.hpp>)
#include <hipcub/device/device_merge.hpp>
#endif
#if __has_include(<hipcub/device/device_merge_sort.hpp>)
#include <hipcub/device/device_merge_sort.hpp>
#endif
#if __has_include(<hipcub/device/device_segmented_sort.hpp>)
#include <hipcub/device/device_segmented_sort.hpp>
#endif

#include <acc/hip/vendor_end.h>

namespace accDetail {

// Holds an argument in hipCUB's form for the length of a call.
template <class Value_> struct ForHipcub {
  Value_ theirs;
  explicit ForHipcub(const Value_ &ours) : theirs(ours) {}
};

template <> struct ForHipcub<accStream_t> {
  hipStream_t theirs;
  explicit ForHipcub(accStream_t ours) : theirs(accHipStream_(ours)) {}
};

template <class Key_, class Value_> struct ForHipcub<acc::KeyValuePair<Key_, Value_> *> {
  hipcub::KeyValuePair<Key_, Value_> *theirs;
  explicit ForHipcub(void *ours) : theirs(static_cast<decltype(theirs)>(ours)) {}
};

template <class Value_> struct ForHipcub<acc::DoubleBuffer<Value_>> {
  acc::DoubleBuffer<Value_> &ours;
  hipcub::DoubleBuffer<Value_> theirs;
  explicit ForHipcub(acc::DoubleBuffer<Value_> &buffers)
      : ours(buffers), theirs(buffers.Current(), buffers.Alternate()) {}
  ~ForHipcub() { ours.selector ^= theirs.selector; }
};

// hipCUB takes what it needs for each channel of a histogram in a C array.
template <class Value_, size_t count_> struct ForHipcub<std::array<Value_, count_>> {
  std::array<Value_, count_> copy;
  Value_ *theirs = copy.data();
  explicit ForHipcub(const std::array<Value_, count_> &ours) : copy(ours) {}
};

// Class_, but with its members looked up only in a call, since an older hipCUB lacks some.
template <class Class_, class...> struct WhenCalled : Class_ {};

// An output for one pair, whose parts go to two places.
template <class Index_, class Value_>
struct SplitPair : std::iterator_traits<hipcub::KeyValuePair<int, Value_> *> {
  Index_ *index;
  Value_ *value;

  SplitPair(Index_ *indexPlace, Value_ *valuePlace) : index(indexPlace), value(valuePlace) {}
  __host__ __device__ SplitPair operator*() const { return *this; }
  __host__ __device__ SplitPair operator[](size_t) const { return *this; }
  // NOLINTNEXTLINE(misc-unconventional-assign-operator): it stands for the pair
  __host__ __device__ void operator=(const hipcub::KeyValuePair<int, Value_> &pair) const {
    *index = pair.key, *value = pair.value;
  }
};

template <class Value_> Value_ &asVariable(Value_ &&value) { return value; }

template <class In_, class... Rest_>
constexpr bool readsNumbers =
    std::is_arithmetic_v<typename std::iterator_traits<std::decay_t<In_>>::value_type>;

} // namespace accDetail

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
#define ACC_HIP_TOO_OLD_(Class) ACC_HIP_UNAVAILABLE_(Class, "this hipCUB lacks it: update ROCm")
#define ACC_HIP_ARGUMENTS_                                                                         \
  accDetail::asVariable(accDetail::ForHipcub<std::decay_t<Arguments_>>(arguments).theirs)...
#define ACC_HIP_ALGORITHM_IF_(Class, name, condition)                                              \
  template <class... Arguments_>                                                                   \
  static accError_t name(void *storage, size_t &bytes, Arguments_ &&...arguments) {                \
    using Theirs = accDetail::WhenCalled<hipcub::Class, Arguments_...>;                            \
    static_assert(condition, "hipCUB does not know this type's extremes: call Reduce");            \
    return ACC_HIP_TRY_(Theirs::name(storage, bytes, ACC_HIP_ARGUMENTS_));                         \
  }
#define ACC_HIP_HISTOGRAMS_(name)                                                                  \
  template <int channels_, int active_, class... Arguments_>                                       \
  static accError_t name(void *storage, size_t &bytes, Arguments_ &&...arguments) {                \
    return ACC_HIP_TRY_(                                                                           \
        (hipcub::DeviceHistogram::name<channels_, active_>(storage, bytes, ACC_HIP_ARGUMENTS_)));  \
  }
#define ACC_HIP_ALGORITHM_(Class, name) ACC_HIP_ALGORITHM_IF_(Class, name, true)
#define ACC_HIP_EXTREME_(Class, name)                                                              \
  ACC_HIP_ALGORITHM_IF_(Class, name, accDetail::readsNumbers<Arguments_...>)
// NOLINTEND(bugprone-macro-parentheses)

namespace acc {

#if __has_include(<hipcub/device/device_adjacent_difference.hpp>)
struct DeviceAdjacentDifference {
  ACC_HIP_ALGORITHM_(DeviceAdjacentDifference, SubtractLeft)
  ACC_HIP_ALGORITHM_(DeviceAdjacentDifference, SubtractLeftCopy)
  ACC_HIP_ALGORITHM_(DeviceAdjacentDifference, SubtractRight)
  ACC_HIP_ALGORITHM_(DeviceAdjacentDifference, SubtractRightCopy)
};
#else
ACC_HIP_TOO_OLD_(DeviceAdjacentDifference)
#endif

struct DeviceHistogram {
  ACC_HIP_ALGORITHM_(DeviceHistogram, HistogramEven)
  ACC_HIP_ALGORITHM_(DeviceHistogram, HistogramRange)
  ACC_HIP_HISTOGRAMS_(MultiHistogramEven)
  ACC_HIP_HISTOGRAMS_(MultiHistogramRange)
};

#if __has_include(<hipcub/device/device_merge.hpp>)
struct DeviceMerge {
  ACC_HIP_ALGORITHM_(DeviceMerge, MergeKeys)
  ACC_HIP_ALGORITHM_(DeviceMerge, MergePairs)
};
#else
ACC_HIP_TOO_OLD_(DeviceMerge)
#endif

#if __has_include(<hipcub/device/device_merge_sort.hpp>)
struct DeviceMergeSort {
  ACC_HIP_ALGORITHM_(DeviceMergeSort, SortKeys)
  ACC_HIP_ALGORITHM_(DeviceMergeSort, SortKeysCopy)
  ACC_HIP_ALGORITHM_(DeviceMergeSort, SortPairs)
  ACC_HIP_ALGORITHM_(DeviceMergeSort, SortPairsCopy)
  ACC_HIP_ALGORITHM_(DeviceMergeSort, StableSortKeys)
  ACC_HIP_ALGORITHM_(DeviceMergeSort, StableSortKeysCopy)
  ACC_HIP_ALGORITHM_(DeviceMergeSort, StableSortPairs)
};
#else
ACC_HIP_TOO_OLD_(DeviceMergeSort)
#endif

struct DevicePartition {
  ACC_HIP_ALGORITHM_(DevicePartition, Flagged)
  ACC_HIP_ALGORITHM_(DevicePartition, If)
};

struct DeviceRunLengthEncode {
  ACC_HIP_ALGORITHM_(DeviceRunLengthEncode, Encode)
  ACC_HIP_ALGORITHM_(DeviceRunLengthEncode, NonTrivialRuns)
};

struct DeviceSegmentedRadixSort {
  ACC_HIP_ALGORITHM_(DeviceSegmentedRadixSort, SortKeys)
  ACC_HIP_ALGORITHM_(DeviceSegmentedRadixSort, SortKeysDescending)
  ACC_HIP_ALGORITHM_(DeviceSegmentedRadixSort, SortPairs)
  ACC_HIP_ALGORITHM_(DeviceSegmentedRadixSort, SortPairsDescending)
};

#if __has_include(<hipcub/device/device_segmented_sort.hpp>)
struct DeviceSegmentedSort {
  ACC_HIP_ALGORITHM_(DeviceSegmentedSort, SortKeys)
  ACC_HIP_ALGORITHM_(DeviceSegmentedSort, SortKeysDescending)
  ACC_HIP_ALGORITHM_(DeviceSegmentedSort, SortPairs)
  ACC_HIP_ALGORITHM_(DeviceSegmentedSort, SortPairsDescending)
  ACC_HIP_ALGORITHM_(DeviceSegmentedSort, StableSortKeys)
  ACC_HIP_ALGORITHM_(DeviceSegmentedSort, StableSortKeysDescending)
  ACC_HIP_ALGORITHM_(DeviceSegmentedSort, StableSortPairs)
  ACC_HIP_ALGORITHM_(DeviceSegmentedSort, StableSortPairsDescending)
};
#else
ACC_HIP_TOO_OLD_(DeviceSegmentedSort)
#endif

struct DeviceSegmentedReduce {
  ACC_HIP_ALGORITHM_(DeviceSegmentedReduce, Reduce)
  ACC_HIP_ALGORITHM_(DeviceSegmentedReduce, Sum)
  ACC_HIP_EXTREME_(DeviceSegmentedReduce, Min)
  ACC_HIP_EXTREME_(DeviceSegmentedReduce, Max)
  ACC_HIP_EXTREME_(DeviceSegmentedReduce, ArgMin)
  ACC_HIP_EXTREME_(DeviceSegmentedReduce, ArgMax)
};

struct DeviceRadixSort {
  ACC_HIP_ALGORITHM_(DeviceRadixSort, SortKeys)
  ACC_HIP_ALGORITHM_(DeviceRadixSort, SortKeysDescending)
  ACC_HIP_ALGORITHM_(DeviceRadixSort, SortPairs)
  ACC_HIP_ALGORITHM_(DeviceRadixSort, SortPairsDescending)
};

struct DeviceReduce {
  ACC_HIP_ALGORITHM_(DeviceReduce, Reduce)
  ACC_HIP_ALGORITHM_(DeviceReduce, Sum)
  ACC_HIP_ALGORITHM_(DeviceReduce, ReduceByKey)
  ACC_HIP_EXTREME_(DeviceReduce, Min)
  ACC_HIP_EXTREME_(DeviceReduce, Max)

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name
#define ACC_HIP_POSITION_(name)                                                                    \
  template <class In_, class Out_>                                                                 \
  static accError_t name(void *storage, size_t &bytes, In_ input, Out_ output, int count,          \
                         accStream_t stream = nullptr) {                                           \
    static_assert(accDetail::readsNumbers<In_>, "hipCUB does not know this type's extremes");      \
    return ACC_HIP_TRY_(hipcub::DeviceReduce::name(storage, bytes, input,                          \
                                                   accDetail::ForHipcub<Out_>(output).theirs,      \
                                                   count, accHipStream_(stream)));                 \
  }                                                                                                \
  template <class In_, class Value_, class Index_>                                                 \
  static accError_t name(void *storage, size_t &bytes, In_ input, Value_ *value, Index_ *index,    \
                         int count, accStream_t stream = nullptr) {                                \
    return name(storage, bytes, input, accDetail::SplitPair<Index_, Value_>{index, value}, count,  \
                stream);                                                                           \
  }
  ACC_HIP_POSITION_(ArgMin)
  ACC_HIP_POSITION_(ArgMax)
#undef ACC_HIP_POSITION_

  template <class In_, class Out_, class Operator_, class Transform_, class Initial_>
  static accError_t TransformReduce(void *storage, size_t &bytes, In_ input, Out_ output, int count,
                                    Operator_ combine, Transform_ transform, Initial_ initial,
                                    accStream_t stream = nullptr) {
    return Reduce(storage, bytes, rocprim::make_transform_iterator(input, transform), output, count,
                  combine, initial, stream);
  }
};

struct DeviceScan {
  ACC_HIP_ALGORITHM_(DeviceScan, ExclusiveScanByKey)
  ACC_HIP_ALGORITHM_(DeviceScan, ExclusiveSumByKey)
  ACC_HIP_ALGORITHM_(DeviceScan, InclusiveScanByKey)
  ACC_HIP_ALGORITHM_(DeviceScan, InclusiveSumByKey)

  template <class In_, class Out_, class Operator_,
            class = std::enable_if_t<!std::is_integral_v<Operator_>>>
  static accError_t InclusiveScan(void *storage, size_t &bytes, In_ input, Out_ output,
                                  Operator_ combine, size_t count, accStream_t stream = nullptr) {
    return ACC_HIP_TRY_(hipcub::DeviceScan::InclusiveScan(storage, bytes, input, output, combine,
                                                          count, accHipStream_(stream)));
  }
  template <class In_, class Out_, class Operator_, class Initial_>
  static accError_t ExclusiveScan(void *storage, size_t &bytes, In_ input, Out_ output,
                                  Operator_ combine, Initial_ initial, size_t count,
                                  accStream_t stream = nullptr) {
    return ACC_HIP_TRY_(hipcub::DeviceScan::ExclusiveScan(storage, bytes, input, output, combine,
                                                          initial, count, accHipStream_(stream)));
  }

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name
#define ACC_HIP_SUMS_(name)                                                                        \
  template <class In_, class Out_, class = std::enable_if_t<!std::is_integral_v<Out_>>>            \
  static accError_t name(void *storage, size_t &bytes, In_ input, Out_ output, size_t count,       \
                         accStream_t stream = nullptr) {                                           \
    return ACC_HIP_TRY_(                                                                           \
        hipcub::DeviceScan::name(storage, bytes, input, output, count, accHipStream_(stream)));    \
  }                                                                                                \
  template <class Data_>                                                                           \
  static accError_t name(void *storage, size_t &bytes, Data_ data, size_t count,                   \
                         accStream_t stream = nullptr) {                                           \
    return name(storage, bytes, data, data, count, stream);                                        \
  }
  ACC_HIP_SUMS_(InclusiveSum)
  ACC_HIP_SUMS_(ExclusiveSum)
#undef ACC_HIP_SUMS_

  template <class Data_, class Operator_>
  static accError_t InclusiveScan(void *storage, size_t &bytes, Data_ data, Operator_ combine,
                                  size_t count, accStream_t stream = nullptr) {
    return InclusiveScan(storage, bytes, data, data, combine, count, stream);
  }
  template <class Data_, class Operator_, class Initial_>
  static accError_t ExclusiveScan(void *storage, size_t &bytes, Data_ data, Operator_ combine,
                                  Initial_ initial, size_t count, accStream_t stream = nullptr) {
    return ExclusiveScan(storage, bytes, data, data, combine, initial, count, stream);
  }
};

struct DeviceSelect {
  ACC_HIP_ALGORITHM_(DeviceSelect, Flagged)
  ACC_HIP_ALGORITHM_(DeviceSelect, If)
  ACC_HIP_ALGORITHM_(DeviceSelect, Unique)
  ACC_HIP_ALGORITHM_(DeviceSelect, UniqueByKey)
};

} // namespace acc

#undef ACC_HIP_EXTREME_
#undef ACC_HIP_ALGORITHM_
#undef ACC_HIP_HISTOGRAMS_
#undef ACC_HIP_ALGORITHM_IF_
#undef ACC_HIP_ARGUMENTS_
#undef ACC_HIP_TOO_OLD_

#endif

#undef ACC_HIP_UNAVAILABLE_

#endif
