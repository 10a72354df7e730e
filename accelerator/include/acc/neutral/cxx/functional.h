// The function objects that libcu++ adds to the standard's.
#ifndef ACC_NEUTRAL_CXX_FUNCTIONAL_H
#define ACC_NEUTRAL_CXX_FUNCTIONAL_H

#include <type_traits>
#include <utility>

namespace acc::cxx {

#define ACC_CHOICE_(name, choice)                                                                  \
  template <class Value_ = void> struct name {                                                     \
    constexpr Value_ operator()(const Value_ &a, const Value_ &b) const { return choice; }         \
  };                                                                                               \
  template <> struct name<void> {                                                                  \
    template <class Left_, class Right_>                                                           \
    constexpr ::std::common_type_t<Left_, Right_> operator()(const Left_ &a,                       \
                                                             const Right_ &b) const {              \
      return choice;                                                                               \
    }                                                                                              \
  };
ACC_CHOICE_(maximum, a < b ? b : a)
ACC_CHOICE_(minimum, a < b ? a : b)
#undef ACC_CHOICE_

// nvcc needs this to know the result of a device lambda in host code. Here the compiler knows it
// anyway.
template <class Result_, class Function_> auto proclaim_return_type(Function_ &&function) {
  return ::std::forward<Function_>(function);
}

} // namespace acc::cxx

#endif
