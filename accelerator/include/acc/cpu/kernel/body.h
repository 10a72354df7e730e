// A kernel bound to its arguments: a "body", which the engine calls once for each thread.
#ifndef ACC_CPU_KERNEL_BODY_H
#define ACC_CPU_KERNEL_BODY_H

#include <acc/cpu/engine.h>

#include <type_traits>

namespace accDetail {

// Holds a reference parameter as a reference, where a lambda's capture would copy its target.
template <class Value_> struct Held {
  Value_ value;
};

// Calls the kernel through its address, which it holds.
template <class Kernel_> struct ByAddress {
  Kernel_ kernel;

  template <class... Values_>
  auto operator()(Values_ &...arguments) const -> decltype(kernel(arguments...)) {
    kernel(arguments...);
  }
};

// A call that reads a variable, which may change or end once the launch has returned.
template <class Call_, class Kernel_> struct ByVariable : Call_ {};

// Submits a launch with copies of its arguments. The body counts as self-contained: the call's
// lambda may capture local constants that are template arguments, but it never reads them.
template <class Call_, class... Values_>
void runWithCopies(accCpuLaunch &launch, const Call_ &call, const Held<Values_> &...held) {
  engine::submit(launch, [call, held...] { call(held.value...); }, true);
}

// The same for a kernel that a variable points to. If the launch may run later, the variable may be
// gone by then, so the kernel is called by its address. Otherwise the call is kept as written,
// since it can be inlined if the variable is a constant.
template <class Call_, class Kernel_, class... Values_>
void runWithCopies(accCpuLaunch &launch, const ByVariable<Call_, Kernel_> &call,
                   const Held<Values_> &...held) {
  if constexpr (std::is_invocable_v<Kernel_, const Values_ &...>) {
    const auto kernel = reinterpret_cast<Kernel_>(const_cast<void *>(launch.kernel));
    if (engine::launchMayWait()) return runWithCopies(launch, ByAddress<Kernel_>{kernel}, held...);
  }
  engine::submit(launch, [call, held...] { call(held.value...); }, std::is_empty_v<Call_>);
}

// A GPU gives each thread the bytes of an argument, and runs no constructor or destructor for it.
// That shows for a class that owns or counts something. The C++ ABI passes just those classes as a
// pointer to the caller's copy, so the kernel can be handed a pointer to copied bytes instead.
template <class Value_>
constexpr bool passedByAddress =
    !std::is_trivially_destructible_v<Value_> ||
    !(std::is_trivially_copyable_v<Value_> || std::is_trivially_copy_constructible_v<Value_> ||
      std::is_trivially_move_constructible_v<Value_>);

template <class Value_, bool = passedByAddress<Value_>> struct Raw : Held<Value_> {
  using Passed = Value_;
  explicit Raw(Value_ &argument) : Held<Value_>{argument} {}
  Passed pass() { return this->value; }
};

template <class Value_> struct Raw<Value_, true> {
  using Passed = void *;
  alignas(Value_) unsigned char bytes[sizeof(Value_)];
  explicit Raw(Value_ &argument) {
    __builtin_memcpy(bytes, static_cast<const void *>(__builtin_addressof(argument)), sizeof bytes);
  }
  Passed pass() { return bytes; }
};

template <class... Values_>
__attribute__((no_sanitize("undefined"))) void callRaw(const void *kernel, Raw<Values_>... raw) {
  using Kernel = void (*)(typename Raw<Values_>::Passed...);
  reinterpret_cast<Kernel>(const_cast<void *>(kernel))(raw.pass()...);
}

template <class... Values_> void runWithBytes(accCpuLaunch &launch, const Raw<Values_> &...raw) {
  const void *const kernel = launch.kernel;
  engine::submit(launch, [kernel, raw...] { callRaw<Values_...>(kernel, raw...); }, true);
}

} // namespace accDetail

#endif
