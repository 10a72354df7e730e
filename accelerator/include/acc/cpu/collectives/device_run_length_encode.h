// DeviceRunLengthEncode on the CPU.
#ifndef ACC_CPU_COLLECTIVES_DEVICE_RUN_LENGTH_ENCODE_H
#define ACC_CPU_COLLECTIVES_DEVICE_RUN_LENGTH_ENCODE_H

#include <acc/cpu/collectives/device.h>

namespace acc {

struct DeviceRunLengthEncode {
  template <class In_, class Values_, class Lengths_, class Runs_>
  static accError_t Encode(void *storage, size_t &bytes, In_ input, Values_ values,
                           Lengths_ lengths, Runs_ run_count, ptrdiff_t count,
                           accStream_t stream = nullptr) {
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {
      ptrdiff_t runs = 0;
      for (ptrdiff_t first = 0, end = 0; first < count; first = end, ++runs) {
        end = accDetail::end_of_run(input, first, count);
        values[runs] = accDetail::read(input, first);
        lengths[runs] = end - first;
      }
      *run_count = runs;
    });
  }

  // Only the runs of more than one item.
  template <class In_, class Starts_, class Lengths_, class Runs_>
  static accError_t NonTrivialRuns(void *storage, size_t &bytes, In_ input, Starts_ starts,
                                   Lengths_ lengths, Runs_ run_count, ptrdiff_t count,
                                   accStream_t stream = nullptr) {
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {
      ptrdiff_t runs = 0;
      for (ptrdiff_t first = 0, end = 0; first < count; first = end) {
        end = accDetail::end_of_run(input, first, count);
        if (end - first == 1) continue;
        starts[runs] = first;
        lengths[runs++] = end - first;
      }
      *run_count = runs;
    });
  }
};

} // namespace acc

#endif
