// DeviceSegmentedReduce on the CPU. An empty segment gives what DeviceReduce gives for no input.
#ifndef ACC_CPU_COLLECTIVES_DEVICE_SEGMENTED_REDUCE_H
#define ACC_CPU_COLLECTIVES_DEVICE_SEGMENTED_REDUCE_H

#include <acc/cpu/collectives/device_reduce.h>

namespace acc {

struct DeviceSegmentedReduce {
  template <class In_, class Out_, class Begins_, class Ends_, class Operator_, class Initial_>
  static accError_t Reduce(void *storage, size_t &bytes, In_ input, Out_ output, ptrdiff_t segments,
                           Begins_ begins, Ends_ ends, Operator_ combine, Initial_ initial,
                           accStream_t stream = nullptr) {
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {
      using Total = accDetail::Accumulator<Operator_, Initial_, accDetail::ValueOf<In_>>;
      auto get = [&](ptrdiff_t i) { return accDetail::read(input, i); };
      for (ptrdiff_t i = 0; i < segments; ++i) {
        const ptrdiff_t first = accDetail::read(begins, i), end = accDetail::read(ends, i);
        if (first < end)
          output[i] = combine(initial, accDetail::reduce_range<Total>(get, first, end, combine));
        else
          output[i] = initial;
      }
    });
  }

  template <class In_, class Out_, class Begins_, class Ends_>
  static accError_t Sum(void *storage, size_t &bytes, In_ input, Out_ output, ptrdiff_t segments,
                        Begins_ begins, Ends_ ends, accStream_t stream = nullptr) {
    const accDetail::OutputValueOf<Out_, In_> zero{};
    return Reduce(storage, bytes, input, output, segments, begins, ends, std::plus<>(), zero,
                  stream);
  }

// An index counts from the start of its segment.
#define ACC_EXTREME_(Name, limit)                                                                  \
  template <class In_, class Out_, class Begins_, class Ends_>                                     \
  static accError_t Name(void *storage, size_t &bytes, In_ input, Out_ output, ptrdiff_t segments, \
                         Begins_ begins, Ends_ ends, accStream_t stream = nullptr) {               \
    return Reduce(storage, bytes, input, output, segments, begins, ends, acc::Name(),              \
                  accDetail::Limits<accDetail::ValueOf<In_>>::limit(), stream);                    \
  }                                                                                                \
  template <class In_, class Out_, class Begins_, class Ends_>                                     \
  static accError_t Arg##Name(void *storage, size_t &bytes, In_ input, Out_ output,                \
                              ptrdiff_t segments, Begins_ begins, Ends_ ends,                      \
                              accStream_t stream = nullptr) {                                      \
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {                        \
      using Value = accDetail::ValueOf<In_>;                                                       \
      using Pair = accDetail::ValueOr<Out_, KeyValuePair<int, Value>>;                             \
      for (ptrdiff_t i = 0; i < segments; ++i) {                                                   \
        const ptrdiff_t first = accDetail::read(begins, i), end = accDetail::read(ends, i);        \
        const auto best = accDetail::find_extreme(input + first, end - first, acc::Arg##Name(),    \
                                                  accDetail::Limits<Value>::limit());              \
        output[i] = Pair(best.key, best.value);                                                    \
      }                                                                                            \
    });                                                                                            \
  }

  ACC_EXTREME_(Min, highest)
  ACC_EXTREME_(Max, lowest)
#undef ACC_EXTREME_
};

} // namespace acc

#endif
