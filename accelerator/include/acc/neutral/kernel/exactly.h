// The same as C++20's std::type_identity.
#ifndef ACC_NEUTRAL_KERNEL_EXACTLY_H
#define ACC_NEUTRAL_KERNEL_EXACTLY_H

namespace accDetail {

// Keeps a parameter out of deduction, so that a stored value converts to the pointer's type.
template <class Value_> struct Exactly {
  using Type = Value_;
};

} // namespace accDetail

#endif
