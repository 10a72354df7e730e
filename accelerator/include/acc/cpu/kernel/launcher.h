// What accLaunch(kernel)(configuration)(arguments) builds on the CPU.
//
// The last call should treat its arguments as a call of the kernel would. So it has two kinds of
// overload. If the name denotes one function, TypedCall takes that function's parameters, which
// lets through NULL, braces and classes that convert. And a template takes the arguments as they
// are, leaving deduction and overload resolution to the call by name in each thread.
#ifndef ACC_CPU_KERNEL_LAUNCHER_H
#define ACC_CPU_KERNEL_LAUNCHER_H

extern "C++" {

#include <acc/cpu/kernel/body.h>

#include <utility>

namespace accDetail {

template <class... Types_> struct List {};

struct Probe {
  template <class... Params_> auto operator()(void (*kernel)(Params_...)) const { return kernel; }
};

// Takes a function, and not a variable that points to one.
struct NameProbe {
  template <class... Params_> void operator()(void (&)(Params_...)) const {}
};

// Picks, from a template or from overloads, the kernel that has exactly these parameters.
template <class... Params_> struct ExactProbe {
  auto operator()(void (*kernel)(Params_...)) const { return kernel; }
};

template <class Call_, class... Values_>
auto tryCall(int) -> decltype(std::declval<const Call_ &>()(std::declval<const Values_ &>()...),
                              std::true_type());
template <class Call_, class... Values_> std::false_type tryCall(long);
template <class Call_, class... Values_>
constexpr bool accepts = decltype(tryCall<Call_, Values_...>(0))::value;

// The root of a chain of TypedCalls.
template <class Call_> struct UntypedCall {
  accCpuLaunch launch;
  Call_ call;
  UntypedCall(const accCpuLaunch &configured, const Call_ &byName)
      : launch(configured), call(byName) {}

  struct Never {};
  void operator()(Never, Never) const;
};

// Both of accLaunch's lambdas, for a name that denotes several kernels.
template <class Call_, class Address_> struct Family : Call_, Address_ {
  using Call_::operator();
};

// For a name that denotes several kernels, there is no TypedCall. This adds the overload for
// arguments that must be passed as raw bytes (see body.h), if one kernel has exactly their types.
template <class Call_, class Address_> struct FamilyCall : UntypedCall<Family<Call_, Address_>> {
  using UntypedCall<Family<Call_, Address_>>::UntypedCall;

  template <class... Values_, std::enable_if_t<(passedByAddress<Values_> || ...), int> = 0,
            class = std::invoke_result_t<const Address_ &, ExactProbe<Values_...>>>
  void operator()(Values_... arguments) const { // Or the template in Arguments would hide it.
    accCpuLaunch settled = this->launch;
    const Address_ &address = this->call;
    settled.kernel = reinterpret_cast<const void *>(address(ExactProbe<Values_...>()));
    runWithBytes<Values_...>(settled, Raw<Values_>(arguments)...);
  }
};

// Adds to `Base_` the overload that takes `Params_`. `Whole_` is true if those are all of the
// kernel's parameters, and false if default arguments supply the rest.
template <class Base_, bool Whole_, class... Params_> struct TypedCall : Base_ {
  using Base_::Base_;
  using Base_::operator();
  void operator()(Params_... arguments) {
    if constexpr (Whole_ && (passedByAddress<Params_> || ...))
      runWithBytes<Params_...>(this->launch, Raw<Params_>(arguments)...);
    else
      runWithCopies(this->launch, this->call, Held<Params_>{arguments}...);
  }
};

// Builds the chain of TypedCalls. For `kernel(int *, int = 1)` it has one for (int *, int) and one
// for (int *).
template <class Call_, class Base_, class Taken_, class... Rest_> struct Overloads;

template <class Call_, class Base_, class... Taken_>
struct Overloads<Call_, Base_, List<Taken_...>> {
  using Type = TypedCall<Base_, true, Taken_...>;
};

template <class Call_, class Base_, class... Taken_, class Next_, class... Rest_>
struct Overloads<Call_, Base_, List<Taken_...>, Next_, Rest_...>
    : Overloads<
          Call_,
          std::conditional_t<accepts<Call_, Taken_...>, TypedCall<Base_, false, Taken_...>, Base_>,
          List<Taken_..., Next_>, Rest_...> {};

template <class Call_, class Typed_, class... Params_> struct Arguments : Typed_ {
  // Whether converting and copying it in each thread is the same as doing so once.
  template <class Value_>
  static constexpr bool plain =
      !std::is_class_v<Value_> ||
      ((std::is_same_v<Value_, Params_> || ...) && std::is_trivially_copyable_v<Value_>);

  template <class... Values_> static constexpr bool takesAsTheyAre() {
    if constexpr (!(plain<Values_> && ...))
      if (std::is_invocable_v<Typed_ &, Values_ &...> || std::is_invocable_v<Typed_ &, Values_...>)
        return false;
    return accepts<Call_, Values_...>;
  }

  using Typed_::Typed_;
  using Typed_::operator();
  template <class... Values_, std::enable_if_t<takesAsTheyAre<Values_...>(), int> = 0>
  void operator()(Values_... arguments) {
    // These arguments may select another specialisation than the name alone did.
    if constexpr (sizeof...(Values_) > sizeof...(Params_)) this->launch.kernel = nullptr;
    runWithCopies(this->launch, this->call, Held<Values_>{arguments}...);
  }
};

template <class Call_, class Typed_, class... Params_> struct Launcher {
  const char *name;
  const void *kernel;
  Call_ call;

  Arguments<Call_, Typed_, Params_...> operator()(dim3 grid, dim3 block, size_t sharedBytes = 0,
                                                  accStreamObject *stream = nullptr) const {
    const accCpuLaunch launch = {name,    kernel, grid,    block,   sharedBytes, stream,
                                 nullptr, 0,      nullptr, nullptr, nullptr};
    return {launch, call};
  }
};

template <class Call_, class... Params_>
auto typedLauncher(const char *name, const Call_ &call, void (*kernel)(Params_...)) {
  using Typed = typename Overloads<Call_, UntypedCall<Call_>, List<>, Params_...>::Type;
  return Launcher<Call_, Typed, Params_...>{name, reinterpret_cast<const void *>(kernel), call};
}

// The names that follow are written into users' code, so no macro of theirs may match them.

// Whether a launch spells an expression, such as `(*pointer)`, in place of a name.
template <size_t Bytes_> constexpr bool accIsExpression_(const char (&name)[Bytes_]) {
  return name[Bytes_ - 2] == ')';
}

template <bool IsExpression_, class Call_, class Address_>
auto accLauncher_(const char *name, const Call_ &call, const Address_ &address) {
  if constexpr (!std::is_invocable_v<const Address_ &, Probe>) {
    return Launcher<Family<Call_, Address_>, FamilyCall<Call_, Address_>>{
        name, nullptr, {call, address}};
  } else if constexpr (!IsExpression_ && std::is_invocable_v<const Address_ &, NameProbe>) {
    return typedLauncher(name, call, address(Probe()));
  } else {
    const auto kernel = address(Probe());
    return typedLauncher(name, ByVariable<Call_, decltype(+kernel)>{call}, kernel);
  }
}

template <class... Params_>
auto accIndirectLauncher_(const char *name, void (*kernel)(Params_...)) {
  return typedLauncher(name, ByAddress<decltype(kernel)>{kernel}, kernel);
}

// Binds a reference to an array of any type to the dynamic shared memory.
struct accDynamicShared_ {
  template <class Array_> operator Array_ &() const noexcept {
    return *static_cast<Array_ *>(engine::dynamicShared());
  }
};

} // namespace accDetail
}

#endif
