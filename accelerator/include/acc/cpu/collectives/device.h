// What the device-wide collectives are built on. They run on the calling thread, at once.
#ifndef ACC_CPU_COLLECTIVES_DEVICE_H
#define ACC_CPU_COLLECTIVES_DEVICE_H

#include <new>

#include <acc/cpu/collectives/types.h>

namespace accDetail {

// The two-call convention. No storage is needed, but a size of 0 would allocate a null pointer, and
// the second call would then do nothing.
template <class Work_>
inline accError_t run_on_device(const void *storage, size_t &bytes, accStream_t stream,
                                Work_ work) {
  if (!storage) return bytes = 1, accSuccess;
  if (bytes < 1) return accErrorInvalidValue;
  const accError_t error = accStreamSynchronize(stream);
  if (error != accSuccess) return error;
  try {
    work();
  } catch (const std::bad_alloc &) {
    return accErrorMemoryAllocation;
  }
  return accSuccess;
}

template <class Iterator_> using ValueOf = typename std::iterator_traits<Iterator_>::value_type;

// An output iterator may have no value type. Then the input's is used.
template <class Out_, class In_>
using OutputValueOf =
    std::conditional_t<std::is_void_v<ValueOf<Out_>>, ValueOf<In_>, ValueOf<Out_>>;

template <class Operator_, class Initial_, class Value_>
using Accumulator = std::decay_t<std::invoke_result_t<Operator_ &, Initial_, Value_>>;

template <class In_> inline ValueOf<In_> read(In_ input, ptrdiff_t index) { return input[index]; }

} // namespace accDetail

#endif
