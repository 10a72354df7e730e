// DeviceScan on the CPU. Output may be input, and each function has a form that takes one array.
#ifndef ACC_CPU_COLLECTIVES_DEVICE_SCAN_H
#define ACC_CPU_COLLECTIVES_DEVICE_SCAN_H

#include <acc/cpu/collectives/device.h>

namespace acc {

struct DeviceScan {
  template <class In_, class Out_, class Operator_, class Initial_>
  static auto ExclusiveScan(void *storage, size_t &bytes, In_ input, Out_ output, Operator_ combine,
                            Initial_ initial, ptrdiff_t count, accStream_t stream = nullptr)
      -> decltype(combine(initial, initial), accError_t()) {
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {
      scan<false>(input, output, combine, initial, 0, count);
    });
  }

  template <class In_, class Out_, class Operator_, class Initial_>
  static accError_t InclusiveScanInit(void *storage, size_t &bytes, In_ input, Out_ output,
                                      Operator_ combine, Initial_ initial, ptrdiff_t count,
                                      accStream_t stream = nullptr) {
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {
      scan<true>(input, output, combine, initial, 0, count);
    });
  }

  template <class In_, class Out_, class Operator_,
            class = std::enable_if_t<!std::is_integral_v<Operator_>>>
  static accError_t InclusiveScan(void *storage, size_t &bytes, In_ input, Out_ output,
                                  Operator_ combine, ptrdiff_t count,
                                  accStream_t stream = nullptr) {
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {
      if (count <= 0) return;
      const auto first = accDetail::read(input, 0);
      output[0] = first;
      scan<true>(input, output, combine, first, 1, count);
    });
  }

  template <class In_, class Out_, class = accDetail::ValueOf<Out_>>
  static accError_t ExclusiveSum(void *storage, size_t &bytes, In_ input, Out_ output,
                                 ptrdiff_t count, accStream_t stream = nullptr) {
    const accDetail::ValueOf<In_> zero{};
    return ExclusiveScan(storage, bytes, input, output, std::plus<>(), zero, count, stream);
  }

  template <class In_, class Out_, class = accDetail::ValueOf<Out_>>
  static accError_t InclusiveSum(void *storage, size_t &bytes, In_ input, Out_ output,
                                 ptrdiff_t count, accStream_t stream = nullptr) {
    return InclusiveScan(storage, bytes, input, output, std::plus<>(), count, stream);
  }

  template <class Data_, class Operator_, class Initial_>
  static accError_t ExclusiveScan(void *storage, size_t &bytes, Data_ data, Operator_ combine,
                                  Initial_ initial, ptrdiff_t count, accStream_t stream = nullptr) {
    return ExclusiveScan(storage, bytes, data, data, combine, initial, count, stream);
  }
  template <class Data_, class Operator_>
  static accError_t InclusiveScan(void *storage, size_t &bytes, Data_ data, Operator_ combine,
                                  ptrdiff_t count, accStream_t stream = nullptr) {
    return InclusiveScan(storage, bytes, data, data, combine, count, stream);
  }
  template <class Data_>
  static accError_t ExclusiveSum(void *storage, size_t &bytes, Data_ data, ptrdiff_t count,
                                 accStream_t stream = nullptr) {
    return ExclusiveSum(storage, bytes, data, data, count, stream);
  }
  template <class Data_>
  static accError_t InclusiveSum(void *storage, size_t &bytes, Data_ data, ptrdiff_t count,
                                 accStream_t stream = nullptr) {
    return InclusiveSum(storage, bytes, data, data, count, stream);
  }

  // Each run of equal keys is scanned by itself. The keys may be the output too, so the end of a
  // run is found before it is written.
  template <class Keys_, class In_, class Out_, class Operator_, class Initial_,
            class Equal_ = std::equal_to<>>
  static accError_t ExclusiveScanByKey(void *storage, size_t &bytes, Keys_ keys, In_ input,
                                       Out_ output, Operator_ combine, Initial_ initial,
                                       ptrdiff_t count, Equal_ equal = {},
                                       accStream_t stream = nullptr) {
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {
      for (ptrdiff_t first = 0, end = 0; first < count; first = end) {
        end = accDetail::end_of_run(keys, first, count, equal);
        scan<false>(input, output, combine, initial, first, end);
      }
    });
  }
  template <class Keys_, class In_, class Out_, class Operator_, class Equal_ = std::equal_to<>>
  static accError_t InclusiveScanByKey(void *storage, size_t &bytes, Keys_ keys, In_ input,
                                       Out_ output, Operator_ combine, ptrdiff_t count,
                                       Equal_ equal = {}, accStream_t stream = nullptr) {
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {
      for (ptrdiff_t first = 0, end = 0; first < count; first = end) {
        end = accDetail::end_of_run(keys, first, count, equal);
        const auto head = accDetail::read(input, first);
        output[first] = head;
        scan<true>(input, output, combine, head, first + 1, end);
      }
    });
  }
  template <class Keys_, class In_, class Out_, class Equal_ = std::equal_to<>>
  static accError_t ExclusiveSumByKey(void *storage, size_t &bytes, Keys_ keys, In_ input,
                                      Out_ output, ptrdiff_t count, Equal_ equal = {},
                                      accStream_t stream = nullptr) {
    const accDetail::ValueOf<In_> zero{};
    return ExclusiveScanByKey(storage, bytes, keys, input, output, std::plus<>(), zero, count,
                              equal, stream);
  }
  template <class Keys_, class In_, class Out_, class Equal_ = std::equal_to<>>
  static accError_t InclusiveSumByKey(void *storage, size_t &bytes, Keys_ keys, In_ input,
                                      Out_ output, ptrdiff_t count, Equal_ equal = {},
                                      accStream_t stream = nullptr) {
    return InclusiveScanByKey(storage, bytes, keys, input, output, std::plus<>(), count, equal,
                              stream);
  }

private:
  // Totals each tile by itself, like a GPU, so that small terms are not lost in a large sum.
  template <bool inclusive_, class In_, class Out_, class Operator_, class Initial_>
  static void scan(In_ input, Out_ output, Operator_ &combine, Initial_ initial, ptrdiff_t first,
                   ptrdiff_t end) {
    using Total = accDetail::Accumulator<Operator_, Initial_, accDetail::ValueOf<In_>>;
    Total before = initial;
    while (first < end) {
      const Total before_tile = before;
      const ptrdiff_t tile_end = end - first < 2048 ? end : first + 2048;
      for (Total tile = accDetail::read(input, first);;) {
        const Total through = combine(before_tile, tile);
        output[first] = inclusive_ ? through : before;
        before = through;
        if (++first == tile_end) break;
        tile = combine(tile, accDetail::read(input, first));
      }
    }
  }
};

} // namespace acc

#endif
