// DeviceReduce on the CPU.
#ifndef ACC_CPU_COLLECTIVES_DEVICE_REDUCE_H
#define ACC_CPU_COLLECTIVES_DEVICE_REDUCE_H

#include <acc/bfloat16.h>
#include <acc/collectives/types.h>
#include <acc/cpu/collectives/device.h>
#include <acc/neutral/cxx/limits.h>

namespace accDetail {

// Combines get(first) ... get(end - 1) as a tree, like a GPU. One long chain would lose far more of
// a floating-point sum.
template <class Total_, class Get_, class Operator_>
Total_ reduce_range(Get_ &get, ptrdiff_t first, ptrdiff_t end, Operator_ &combine) {
  if (end - first > 32) {
    const ptrdiff_t middle = first + (end - first) / 2;
    const Total_ front = reduce_range<Total_>(get, first, middle, combine);
    return combine(front, reduce_range<Total_>(get, middle, end, combine));
  }
  Total_ total = get(first);
  while (++first < end) total = combine(total, get(first));
  return total;
}

// numeric_limits answers 0 for a type that it does not know, which would give wrong extremes.
template <class Value_> struct Limits : acc::cxx::std::numeric_limits<Value_> {
  static_assert(Limits::is_specialized, "this type has no numeric_limits");
  static Value_ highest() { return (Limits::max)(); }
};

template <class In_, class Pick_, class Value_>
acc::KeyValuePair<ptrdiff_t, Value_> find_extreme(In_ input, ptrdiff_t count, Pick_ pick,
                                                  Value_ otherwise) {
  using Pair = acc::KeyValuePair<ptrdiff_t, Value_>;
  auto get = [&](ptrdiff_t i) { return Pair(i, read(input, i)); };
  return count > 0 ? reduce_range<Pair>(get, 0, count, pick) : Pair(1, otherwise);
}

} // namespace accDetail

namespace acc {

struct DeviceReduce {
  template <class In_, class Out_, class Operator_, class Transform_, class Initial_>
  static accError_t TransformReduce(void *storage, size_t &bytes, In_ input, Out_ output,
                                    ptrdiff_t count, Operator_ combine, Transform_ transform,
                                    Initial_ initial, accStream_t stream = nullptr) {
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {
      auto get = [&](ptrdiff_t i) { return transform(accDetail::read(input, i)); };
      using Total = accDetail::Accumulator<Operator_, Initial_, decltype(get(0))>;
      if (count > 0)
        *output = combine(initial, accDetail::reduce_range<Total>(get, 0, count, combine));
      else
        *output = initial;
    });
  }

  template <class In_, class Out_, class Operator_, class Initial_>
  static accError_t Reduce(void *storage, size_t &bytes, In_ input, Out_ output, ptrdiff_t count,
                           Operator_ combine, Initial_ initial, accStream_t stream = nullptr) {
    const auto unchanged = [](const auto &value) { return value; };
    return TransformReduce(storage, bytes, input, output, count, combine, unchanged, initial,
                           stream);
  }

  template <class In_, class Out_>
  static accError_t Sum(void *storage, size_t &bytes, In_ input, Out_ output, ptrdiff_t count,
                        accStream_t stream = nullptr) {
    const accDetail::OutputValueOf<Out_, In_> zero{};
    return Reduce(storage, bytes, input, output, count, std::plus<>(), zero, stream);
  }

// With no input, the result is the type's value at the other extreme, and the index is 1.
#define ACC_EXTREME_(Name, limit)                                                                  \
  template <class In_, class Out_>                                                                 \
  static accError_t Name(void *storage, size_t &bytes, In_ input, Out_ output, ptrdiff_t count,    \
                         accStream_t stream = nullptr) {                                           \
    return Reduce(storage, bytes, input, output, count, acc::Name(),                               \
                  accDetail::Limits<accDetail::ValueOf<In_>>::limit(), stream);                    \
  }                                                                                                \
  template <class In_, class Out_>                                                                 \
  static accError_t Arg##Name(void *storage, size_t &bytes, In_ input, Out_ output,                \
                              ptrdiff_t count, accStream_t stream = nullptr) {                     \
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {                        \
      using Value = accDetail::ValueOf<In_>;                                                       \
      const auto best = accDetail::find_extreme(input, count, acc::Arg##Name(),                    \
                                                accDetail::Limits<Value>::limit());                \
      *output = accDetail::ValueOf<Out_>(best.key, best.value);                                    \
    });                                                                                            \
  }                                                                                                \
  template <class In_, class Out_, class Index_,                                                   \
            class = std::enable_if_t<!std::is_integral_v<Index_>>>                                 \
  static accError_t Arg##Name(void *storage, size_t &bytes, In_ input, Out_ output, Index_ index,  \
                              ptrdiff_t count, accStream_t stream = nullptr) {                     \
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {                        \
      using Value = accDetail::ValueOf<In_>;                                                       \
      const auto best = accDetail::find_extreme(input, count, acc::Arg##Name(),                    \
                                                accDetail::Limits<Value>::limit());                \
      *output = best.value;                                                                        \
      *index = best.key;                                                                           \
    });                                                                                            \
  }

  ACC_EXTREME_(Min, highest)
  ACC_EXTREME_(Max, lowest)
#undef ACC_EXTREME_

  template <class KeysIn_, class KeysOut_, class In_, class Out_, class Runs_, class Operator_>
  static accError_t ReduceByKey(void *storage, size_t &bytes, KeysIn_ keys, KeysOut_ unique_keys,
                                In_ input, Out_ output, Runs_ run_count, Operator_ combine,
                                ptrdiff_t count, accStream_t stream = nullptr) {
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {
      using accDetail::read;
      using Total =
          accDetail::Accumulator<Operator_, accDetail::ValueOf<In_>, accDetail::ValueOf<In_>>;
      auto get = [&](ptrdiff_t i) { return read(input, i); };
      ptrdiff_t runs = 0;
      for (ptrdiff_t first = 0, end = 0; first < count; first = end, ++runs) {
        end = accDetail::end_of_run(keys, first, count);
        unique_keys[runs] = read(keys, first);
        output[runs] = accDetail::reduce_range<Total>(get, first, end, combine);
      }
      *run_count = runs;
    });
  }
};

} // namespace acc

#endif
