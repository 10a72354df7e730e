// DevicePartition on the CPU. With one output, the items that are not selected fill it from its
// end, and so are in reverse order.
#ifndef ACC_CPU_COLLECTIVES_DEVICE_PARTITION_H
#define ACC_CPU_COLLECTIVES_DEVICE_PARTITION_H

#include <acc/cpu/collectives/device.h>

namespace acc {

struct DevicePartition {
  template <class In_, class Flags_, class Out_, class Selected_>
  static accError_t Flagged(void *storage, size_t &bytes, In_ input, Flags_ flags, Out_ output,
                            Selected_ selected, ptrdiff_t count, accStream_t stream = nullptr) {
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {
      split(input, output, selected, count, [&](ptrdiff_t i) { return accDetail::read(flags, i); });
    });
  }

  template <class In_, class Out_, class Selected_, class Test_>
  static accError_t If(void *storage, size_t &bytes, In_ input, Out_ output, Selected_ selected,
                       ptrdiff_t count, Test_ test, accStream_t stream = nullptr) {
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {
      split(input, output, selected, count,
            [&](ptrdiff_t i) { return test(accDetail::read(input, i)); });
    });
  }

  // Into three parts, each in order. `selected` gets the sizes of the first two.
  template <class In_, class First_, class Second_, class Rest_, class Selected_, class FirstTest_,
            class SecondTest_>
  static accError_t If(void *storage, size_t &bytes, In_ input, First_ first, Second_ second,
                       Rest_ rest, Selected_ selected, ptrdiff_t count, FirstTest_ is_first,
                       SecondTest_ is_second, accStream_t stream = nullptr) {
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {
      ptrdiff_t firsts = 0, seconds = 0;
      for (ptrdiff_t i = 0; i < count; ++i) {
        auto item = accDetail::read(input, i);
        if (is_first(item))
          first[firsts++] = item;
        else if (is_second(item))
          second[seconds++] = item;
        else
          rest[i - firsts - seconds] = item;
      }
      selected[0] = firsts;
      selected[1] = seconds;
    });
  }

private:
  template <class In_, class Out_, class Selected_, class Test_>
  static void split(In_ input, Out_ output, Selected_ selected, ptrdiff_t count, Test_ is_wanted) {
    ptrdiff_t front = 0, back = count;
    for (ptrdiff_t i = 0; i < count; ++i)
      output[is_wanted(i) ? front++ : --back] = accDetail::read(input, i);
    *selected = front;
  }
};

} // namespace acc

#endif
