// A device-wide collective runs its functor as device code, whatever types that takes and gives.
// Engine: compiled
// HIP: hipcub
#include "check.h"

#include <acc/collectives.h>

__host__ __device__ int on_device() {
#ifdef ACC_DEVICE_ARCH
  return 1;
#else
  return 0;
#endif
}

template <class Element, int count> struct Row {
  Element at[count];
};
struct Empty {};

// The host passes it by address, since it copies itself.
template <class Element, int count> struct OwnRow : Row<Element, count> {
  OwnRow() = default;
  __host__ __device__ OwnRow(const OwnRow &other) : Row<Element, count>(other) {} // NOLINT
  OwnRow &operator=(const OwnRow &) = default;
};

template <class Value> __device__ Value add(Empty, Value a, bool is_wanted, Value b) {
  for (auto &element : a.at) element = (element + b.at[&element - a.at]) * is_wanted * on_device();
  return a;
}

struct Add {
  template <class Value> __device__ Value operator()(Value a, Value b) const {
    return add(Empty{}, a, true, b);
  }
};

struct AddAnywhere {
  template <class Value> __host__ __device__ Value operator()(const Value &a, Value b) const {
    for (auto &element : b.at) element = (element + a.at[&element - b.at]) * on_device();
    return b;
  }
};

template <class Element, int count, template <class, int> class Kind = Row, class Functor>
void check_sum(Functor functor) {
  using Value = Kind<Element, count>;
  Value *values;
  CHECK_OK(accMallocManaged(&values, 4 * sizeof *values));
  for (int i = 0; i < 3 * count; i++)
    values[i / count].at[i % count] = static_cast<Element>(i % count + 1);
  size_t bytes = 0;
  void *scratch = nullptr;
  CHECK_OK(acc::DeviceReduce::Reduce(scratch, bytes, values, values + 3, 3, functor, Value{}));
  CHECK_OK(accMalloc(&scratch, bytes));
  CHECK_OK(acc::DeviceReduce::Reduce(scratch, bytes, values, values + 3, 3, functor, Value{}));
  CHECK_OK(accDeviceSynchronize());
  for (int i = 0; i < count; i++) CHECK_EQ(values[3].at[i], 3 * (i + 1));
  CHECK_OK(accFree(scratch));
  CHECK_OK(accFree(values));
}

template <class Functor> void check_all(Functor functor) {
  check_sum<char, 1>(functor);
  check_sum<char, 11>(functor);
  check_sum<short, 3>(functor);
  check_sum<float, 3>(functor);
  check_sum<double, 2>(functor);
  check_sum<int, 9>(functor);
  check_sum<float, 2, OwnRow>(functor);
  check_sum<int, 9, OwnRow>(functor);
}

struct ScaledAdd {
  const int *factor;
  __device__ int operator()(int a, int b) const {
    return (a + b) * *static_cast<const volatile int *>(factor);
  }
};

// For all that the compiler knows, the volatile could be in shared memory.
void check_volatile() {
  int *values;
  CHECK_OK(accMallocManaged(&values, 3 * sizeof *values));
  values[0] = values[1] = 1;
  size_t bytes = 0;
  void *scratch = nullptr;
  CHECK_OK(acc::DeviceReduce::Reduce(scratch, bytes, values, values + 2, 2, ScaledAdd{values}, 0));
  CHECK_OK(accMalloc(&scratch, bytes));
  CHECK_OK(acc::DeviceReduce::Reduce(scratch, bytes, values, values + 2, 2, ScaledAdd{values}, 0));
  CHECK_OK(accDeviceSynchronize());
  CHECK_EQ(values[2], 2);
  CHECK_OK(accFree(scratch));
  CHECK_OK(accFree(values));
}

int main() {
  require_device();
  check_volatile();
  check_all(Add{});
  check_all(AddAnywhere{});
  CHECK_EQ(AddAnywhere{}(Row<int, 1>{1}, Row<int, 1>{1}).at[0], 0);
  return check_status();
}
