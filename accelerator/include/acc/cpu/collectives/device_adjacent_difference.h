// DeviceAdjacentDifference on the CPU. The item that has no neighbour is copied. Each item is
// written after its last use, so the forms that work in place are the same.
#ifndef ACC_CPU_COLLECTIVES_DEVICE_ADJACENT_DIFFERENCE_H
#define ACC_CPU_COLLECTIVES_DEVICE_ADJACENT_DIFFERENCE_H

#include <acc/cpu/collectives/device.h>

namespace acc {

struct DeviceAdjacentDifference {
#define ACC_SUBTRACT_(Side, direction)                                                             \
  template <class In_, class Out_, class Operator_ = std::minus<>>                                 \
  static accError_t Subtract##Side##Copy(void *storage, size_t &bytes, In_ input, Out_ output,     \
                                         ptrdiff_t count, Operator_ subtract = {},                 \
                                         accStream_t stream = nullptr) {                           \
    return accDetail::run_on_device(storage, bytes, stream, [=]() mutable {                        \
      run(direction, input, output, count, subtract);                                              \
    });                                                                                            \
  }                                                                                                \
  template <class Data_, class Operator_ = std::minus<>>                                           \
  static accError_t Subtract##Side(void *storage, size_t &bytes, Data_ data, ptrdiff_t count,      \
                                   Operator_ subtract = {}, accStream_t stream = nullptr) {        \
    return Subtract##Side##Copy(storage, bytes, data, data, count, subtract, stream);              \
  }

  ACC_SUBTRACT_(Left, -1)
  ACC_SUBTRACT_(Right, 1)
#undef ACC_SUBTRACT_

private:
  template <class In_, class Out_, class Operator_>
  static void run(int direction, In_ input, Out_ output, ptrdiff_t count, Operator_ &subtract) {
    if (count <= 0) return;
    const ptrdiff_t edge = direction < 0 ? 0 : count - 1;
    for (ptrdiff_t i = count - 1 - edge; i != edge; i += direction) {
      auto item = accDetail::read(input, i), neighbour = accDetail::read(input, i + direction);
      output[i] = subtract(item, neighbour);
    }
    output[edge] = accDetail::read(input, edge);
  }
};

} // namespace acc

#endif
