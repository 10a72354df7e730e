// Kernels are host code here, so the host's standard library serves them. What is declared below
// hides its namesake in that library: it either waits, and must let other fibers run, or is newer
// than C++17.
#ifndef ACC_CPU_CXX_STD_H
#define ACC_CPU_CXX_STD_H

#include <acc/cpu/cxx/barrier.h>
#include <acc/cpu/cxx/limits.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <functional>
#include <optional>

namespace acc::cxx::std {

using namespace ::std;

using cxx::thread_scope;
using cxx::thread_scope_block;
using cxx::thread_scope_device;
using cxx::thread_scope_system;
using cxx::thread_scope_thread;

template <class Value_> struct atomic : cxx::atomic<Value_> {
  atomic() = default;
  constexpr atomic(Value_ value) : cxx::atomic<Value_>(value) {}
  using cxx::atomic<Value_>::operator=;
};

template <class Value_> struct atomic_ref : cxx::atomic_ref<Value_> {
  explicit constexpr atomic_ref(Value_ &value) : cxx::atomic_ref<Value_>(value) {}
  using cxx::atomic_ref<Value_>::operator=;
};

template <class Completion_ = accCpu::NoCompletion>
struct barrier : cxx::barrier<thread_scope_system, Completion_> {
  explicit constexpr barrier(ptrdiff_t count, Completion_ completion = Completion_())
      : cxx::barrier<thread_scope_system, Completion_>(count, completion) {}
};

struct identity {
  using is_transparent = void;
  template <class Value_> constexpr Value_ &&operator()(Value_ &&value) const {
    return static_cast<Value_ &&>(value);
  }
};

} // namespace acc::cxx::std

#endif
