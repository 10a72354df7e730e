// DeviceSelect on the CPU. The items that are kept stay in order.
#ifndef ACC_CPU_COLLECTIVES_DEVICE_SELECT_H
#define ACC_CPU_COLLECTIVES_DEVICE_SELECT_H

#include <acc/cpu/collectives/device.h>

namespace acc {

struct DeviceSelect {
  template <class In_, class Flags_, class Out_, class Kept_, class Test_,
            class = accDetail::ValueOf<Kept_>>
  static accError_t FlaggedIf(void *storage, size_t &bytes, In_ input, Flags_ flags, Out_ output,
                              Kept_ kept, ptrdiff_t count, Test_ test,
                              accStream_t stream = nullptr) {
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {
      keep(input, output, kept, count,
           [&](ptrdiff_t i) { return test(accDetail::read(flags, i)); });
    });
  }

  template <class In_, class Flags_, class Out_, class Kept_, class = accDetail::ValueOf<Kept_>>
  static accError_t Flagged(void *storage, size_t &bytes, In_ input, Flags_ flags, Out_ output,
                            Kept_ kept, ptrdiff_t count, accStream_t stream = nullptr) {
    const auto is_set = [](const auto &flag) { return static_cast<bool>(flag); };
    return FlaggedIf(storage, bytes, input, flags, output, kept, count, is_set, stream);
  }

  template <class In_, class Out_, class Kept_, class Test_, class = accDetail::ValueOf<Kept_>>
  static accError_t If(void *storage, size_t &bytes, In_ input, Out_ output, Kept_ kept,
                       ptrdiff_t count, Test_ test, accStream_t stream = nullptr) {
    return FlaggedIf(storage, bytes, input, input, output, kept, count, test, stream);
  }

  // Keeps the first of each run of equal items.
  template <class In_, class Out_, class Kept_>
  static accError_t Unique(void *storage, size_t &bytes, In_ input, Out_ output, Kept_ kept,
                           ptrdiff_t count, accStream_t stream = nullptr) {
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {
      keep(input, output, kept, count, [&](ptrdiff_t i) { return starts_run(input, i); });
    });
  }

  template <class KeysIn_, class In_, class KeysOut_, class Out_, class Kept_, class Equal_,
            class = std::enable_if_t<!std::is_convertible_v<Equal_, accStream_t> &&
                                     !std::is_integral_v<Equal_>>>
  static accError_t UniqueByKey(void *storage, size_t &bytes, KeysIn_ keys, In_ input,
                                KeysOut_ unique_keys, Out_ output, Kept_ kept, ptrdiff_t count,
                                Equal_ equal, accStream_t stream = nullptr) {
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {
      ptrdiff_t runs = 0;
      for (ptrdiff_t first = 0, end = 0; first < count; first = end, ++runs) {
        end = accDetail::end_of_run(keys, first, count, equal);
        unique_keys[runs] = accDetail::read(keys, first);
        output[runs] = accDetail::read(input, first);
      }
      *kept = runs;
    });
  }
  template <class KeysIn_, class In_, class KeysOut_, class Out_, class Kept_>
  static accError_t UniqueByKey(void *storage, size_t &bytes, KeysIn_ keys, In_ input,
                                KeysOut_ unique_keys, Out_ output, Kept_ kept, ptrdiff_t count,
                                accStream_t stream = nullptr) {
    return UniqueByKey(storage, bytes, keys, input, unique_keys, output, kept, count,
                       std::equal_to<>(), stream);
  }

  // In place.
  template <class Data_, class Flags_, class Kept_>
  static accError_t Flagged(void *storage, size_t &bytes, Data_ data, Flags_ flags, Kept_ kept,
                            ptrdiff_t count, accStream_t stream = nullptr) {
    return Flagged(storage, bytes, data, flags, data, kept, count, stream);
  }
  template <class Data_, class Kept_, class Test_>
  static accError_t If(void *storage, size_t &bytes, Data_ data, Kept_ kept, ptrdiff_t count,
                       Test_ test, accStream_t stream = nullptr) {
    return If(storage, bytes, data, data, kept, count, test, stream);
  }
  template <class Data_, class Flags_, class Kept_, class Test_>
  static accError_t FlaggedIf(void *storage, size_t &bytes, Data_ data, Flags_ flags, Kept_ kept,
                              ptrdiff_t count, Test_ test, accStream_t stream = nullptr) {
    return FlaggedIf(storage, bytes, data, flags, data, kept, count, test, stream);
  }

private:
  template <class In_> static bool starts_run(In_ input, ptrdiff_t index) {
    return index == 0 || !(accDetail::read(input, index - 1) == accDetail::read(input, index));
  }

  template <class In_, class Out_, class Kept_, class Test_>
  static void keep(In_ input, Out_ output, Kept_ kept, ptrdiff_t count, Test_ is_wanted) {
    ptrdiff_t written = 0;
    for (ptrdiff_t i = 0; i < count; ++i)
      if (is_wanted(i)) output[written++] = accDetail::read(input, i);
    *kept = written;
  }
};

} // namespace acc

#endif
