// What the device-wide collectives are built on. Each is one command, run by one host thread.
#ifndef ACC_CPU_COLLECTIVES_DEVICE_H
#define ACC_CPU_COLLECTIVES_DEVICE_H

#include <new>

#include <acc/cpu/command.h>
#include <acc/neutral/collectives/iterators.h>
#include <acc/neutral/collectives/types.h>

namespace accDetail {

// A command whose operand points to a function object, which holds all that it needs by value.
template <class Work_> struct Collective {
  // On a copy, since operators may change themselves and the command may run again.
  static accError_t run(const void *operands) {
    try {
      Work_ work = **static_cast<const Work_ *const *>(operands);
      work();
    } catch (const std::bad_alloc &) {
      return accErrorMemoryAllocation;
    }
    return accSuccess;
  }

  static accError_t retain(void *operands) {
    Work_ *&work = *static_cast<Work_ **>(operands);
    work = new (std::nothrow) Work_(*work);
    return work ? accSuccess : accErrorMemoryAllocation;
  }

  static void release(void *operands) { delete *static_cast<Work_ **>(operands); }
};

// Follows CUB's convention: a call with null `storage` only sets `bytes`, and a second call does
// the work. No storage is needed, but the answer is 1 byte. For 0 the program's allocation would
// give a null pointer, and its second call would do nothing.
template <class Work_>
inline accError_t run_on_device(const void *storage, size_t &bytes, accStream_t stream,
                                Work_ work) {
  if (!storage) return bytes = 1, accSuccess;
  if (bytes < 1) return accErrorInvalidValue;
  int device = 0;
  const accError_t error = accStreamGetDevice(stream, &device); // Checks the stream.
  if (error != accSuccess) return error;
  Work_ *const operand = &work;
  accCpuCommand command = {};
  command.kind = accCpuCommandCollective;
  command.stream = stream;
  command.run = Collective<Work_>::run;
  command.operands = &operand;
  command.operandBytes = sizeof(Work_ *);
  command.retain = Collective<Work_>::retain;
  command.release = Collective<Work_>::release;
  return accCpuSubmit(&command);
}

// An output iterator may have no value type. Then another is used, as a rule the input's.
template <class Out_, class Otherwise_>
using ValueOr = std::conditional_t<std::is_void_v<ValueOf<Out_>>, Otherwise_, ValueOf<Out_>>;
template <class Out_, class In_> using OutputValueOf = ValueOr<Out_, ValueOf<In_>>;

template <class Operator_, class Initial_, class Value_>
using Accumulator = std::decay_t<std::invoke_result_t<Operator_ &, Initial_, Value_>>;

template <class In_> inline ValueOf<In_> read(In_ input, ptrdiff_t index) { return input[index]; }

// Where the run of equal keys that starts at `first` ends.
template <class In_, class Equal_ = std::equal_to<>>
ptrdiff_t end_of_run(In_ keys, ptrdiff_t first, ptrdiff_t count, Equal_ equal = {}) {
  ptrdiff_t end = first + 1;
  while (end < count && equal(read(keys, end - 1), read(keys, end))) ++end;
  return end;
}

} // namespace accDetail

#endif
