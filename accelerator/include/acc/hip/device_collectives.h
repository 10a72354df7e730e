// The device-wide collectives on HIP, through hipCUB. Those for a block or a warp are the
// interface's own and need no library, so without hipCUB only a use of one of these is an error.
#ifndef ACC_HIP_DEVICE_COLLECTIVES_H
#define ACC_HIP_DEVICE_COLLECTIVES_H

#if !defined(__HIP__) || !__has_include(<hipcub/hipcub.hpp>)

#define ACC_HIP_DEVICE_WIDE_(Class)                                                                \
  struct __attribute__((__unavailable__("on HIP it needs a kernel source, and hipCUB from ROCm"))) \
  Class {};
namespace acc {
ACC_HIP_DEVICE_WIDE_(DeviceRadixSort)
ACC_HIP_DEVICE_WIDE_(DeviceReduce)
ACC_HIP_DEVICE_WIDE_(DeviceScan)
ACC_HIP_DEVICE_WIDE_(DeviceSelect)
} // namespace acc
#undef ACC_HIP_DEVICE_WIDE_

#else

#include <acc/hip/vendor_begin.h>

#include <hipcub/hipcub.hpp>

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
#define ACC_HIP_ALGORITHM_IF_(Class, name, condition)                                              \
  template <class... Arguments_>                                                                   \
  static accError_t name(void *storage, size_t &bytes, Arguments_ &&...arguments) {                \
    static_assert(condition, "hipCUB does not know this type's extremes: call Reduce");            \
    return ACC_HIP_TRY_(hipcub::Class::name(                                                       \
        storage, bytes,                                                                            \
        accDetail::asVariable(                                                                     \
            accDetail::ForHipcub<std::decay_t<Arguments_>>(arguments).theirs)...));                \
  }
#define ACC_HIP_ALGORITHM_(Class, name) ACC_HIP_ALGORITHM_IF_(Class, name, true)
#define ACC_HIP_EXTREME_(name)                                                                     \
  ACC_HIP_ALGORITHM_IF_(DeviceReduce, name, accDetail::readsNumbers<Arguments_...>)
// NOLINTEND(bugprone-macro-parentheses)

namespace acc {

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
  ACC_HIP_EXTREME_(Min)
  ACC_HIP_EXTREME_(Max)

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
#undef ACC_HIP_ALGORITHM_IF_

#endif

#endif
