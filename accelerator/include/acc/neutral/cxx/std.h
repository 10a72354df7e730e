// Kernels may call the host's standard library: on a GPU, what is constexpr. What is defined below
// replaces its namesake in that library: it either waits, and must let other threads run, or is
// newer than C++17.
//
// The rest is named one by one, as rewriters/policies/libcudacxx.yml lists it. A using-directive
// would bring the namesakes along, and `using namespace acc::cxx::std` would make them ambiguous.
#ifndef ACC_NEUTRAL_CXX_STD_H
#define ACC_NEUTRAL_CXX_STD_H

#include <acc/neutral/cxx/barrier.h>
#include <acc/neutral/cxx/limits.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <optional>
#include <type_traits>
#include <utility>

namespace acc::cxx::std {

// Atomics
using ::std::atomic_thread_fence, ::std::atomic_signal_fence, ::std::memory_order,
    ::std::memory_order_relaxed, ::std::memory_order_consume, ::std::memory_order_acquire,
    ::std::memory_order_release, ::std::memory_order_acq_rel, ::std::memory_order_seq_cst;

// Numbers
using ::std::size_t, ::std::ptrdiff_t, ::std::nullptr_t, ::std::byte, ::std::int8_t, ::std::int16_t,
    ::std::int32_t, ::std::int64_t, ::std::uint8_t, ::std::uint16_t, ::std::uint32_t,
    ::std::uint64_t, ::std::intptr_t, ::std::uintptr_t, ::std::intmax_t, ::std::uintmax_t,
    ::std::min, ::std::max, ::std::clamp, ::std::abs, ::std::fabs, ::std::fmin, ::std::fmax,
    ::std::fmod, ::std::fma, ::std::copysign, ::std::floor, ::std::ceil, ::std::round, ::std::trunc,
    ::std::sqrt, ::std::cbrt, ::std::hypot, ::std::pow, ::std::exp, ::std::exp2, ::std::expm1,
    ::std::log, ::std::log2, ::std::log10, ::std::log1p, ::std::sin, ::std::cos, ::std::tan,
    ::std::asin, ::std::acos, ::std::atan, ::std::atan2, ::std::sinh, ::std::cosh, ::std::tanh,
    ::std::isnan, ::std::isinf, ::std::isfinite, ::std::signbit;

// Function objects
using ::std::plus, ::std::minus, ::std::multiplies, ::std::divides, ::std::modulus, ::std::negate,
    ::std::equal_to, ::std::not_equal_to, ::std::less, ::std::less_equal, ::std::greater,
    ::std::greater_equal, ::std::logical_and, ::std::logical_or, ::std::logical_not, ::std::bit_and,
    ::std::bit_or, ::std::bit_xor, ::std::bit_not;

// Utilities
using ::std::array, ::std::optional, ::std::nullopt, ::std::nullopt_t, ::std::make_optional,
    ::std::move, ::std::forward, ::std::swap, ::std::exchange, ::std::declval, ::std::as_const,
    ::std::integer_sequence, ::std::index_sequence, ::std::make_integer_sequence,
    ::std::make_index_sequence, ::std::index_sequence_for;

// Type traits
using ::std::integral_constant, ::std::bool_constant, ::std::true_type, ::std::false_type,
    ::std::void_t, ::std::enable_if, ::std::enable_if_t, ::std::conditional, ::std::conditional_t,
    ::std::common_type, ::std::common_type_t, ::std::decay, ::std::decay_t, ::std::remove_const,
    ::std::remove_const_t, ::std::remove_cv, ::std::remove_cv_t, ::std::remove_pointer,
    ::std::remove_pointer_t, ::std::remove_reference, ::std::remove_reference_t, ::std::make_signed,
    ::std::make_signed_t, ::std::make_unsigned, ::std::make_unsigned_t, ::std::underlying_type,
    ::std::underlying_type_t, ::std::invoke_result, ::std::invoke_result_t, ::std::is_same,
    ::std::is_same_v, ::std::is_void, ::std::is_void_v, ::std::is_integral, ::std::is_integral_v,
    ::std::is_floating_point, ::std::is_floating_point_v, ::std::is_arithmetic,
    ::std::is_arithmetic_v, ::std::is_signed, ::std::is_signed_v, ::std::is_unsigned,
    ::std::is_unsigned_v, ::std::is_enum, ::std::is_enum_v, ::std::is_pointer, ::std::is_pointer_v,
    ::std::is_reference, ::std::is_reference_v, ::std::is_const, ::std::is_const_v, ::std::is_array,
    ::std::is_array_v, ::std::is_base_of, ::std::is_base_of_v, ::std::is_convertible,
    ::std::is_convertible_v, ::std::is_trivially_copyable, ::std::is_trivially_copyable_v;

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

template <class Completion_ = accDetail::NoCompletion>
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
