// libcu++'s iterators, which compute their items and have no array of their own.
#ifndef ACC_NEUTRAL_CXX_ITERATOR_H
#define ACC_NEUTRAL_CXX_ITERATOR_H

#include <type_traits>

#include <acc/neutral/iterator.h>

namespace accDetail {

struct Discarded {
  // NOLINTNEXTLINE(misc-unconventional-assign-operator): it stands for an item of any type
  template <class Value_> constexpr const Discarded &operator=(const Value_ &) const {
    return *this;
  }
};

template <class Iterator_> using ReferenceOf = typename std::iterator_traits<Iterator_>::reference;

template <class Function_, class Iterator_>
using Transformed = decltype(std::declval<Function_ &>()(*std::declval<const Iterator_ &>()));

} // namespace accDetail

namespace acc::cxx {

template <class Value_>
class counting_iterator
    : public accDetail::RandomAccess<counting_iterator<Value_>, Value_, Value_> {
public:
  counting_iterator() = default;
  constexpr explicit counting_iterator(Value_ first) : value_(first) {}

  constexpr Value_ operator*() const { return value_; }
  constexpr counting_iterator &operator+=(ptrdiff_t steps) {
    value_ = static_cast<Value_>(value_ + steps);
    return *this;
  }
  constexpr ptrdiff_t operator-(const counting_iterator &other) const {
    if constexpr (::std::is_integral_v<Value_>)
      return static_cast<ptrdiff_t>(value_) - static_cast<ptrdiff_t>(other.value_);
    else
      return value_ - other.value_;
  }

private:
  Value_ value_{};
};

template <class Value_, class Index_ = ptrdiff_t>
class constant_iterator
    : public accDetail::RandomAccess<constant_iterator<Value_, Index_>, Value_, Value_> {
public:
  constant_iterator() = default;
  constexpr constant_iterator(Value_ value, Index_ first = 0) : value_(value), index_(first) {}

  constexpr ptrdiff_t index() const { return index_; }
  constexpr Value_ operator*() const { return value_; }
  constexpr constant_iterator &operator+=(ptrdiff_t steps) { return index_ += steps, *this; }
  constexpr ptrdiff_t operator-(const constant_iterator &other) const {
    return index_ - other.index_;
  }

private:
  Value_ value_{};
  ptrdiff_t index_ = 0;
};

class discard_iterator
    : public accDetail::RandomAccess<discard_iterator, void, accDetail::Discarded> {
public:
  discard_iterator() = default;
  constexpr explicit discard_iterator(ptrdiff_t first) : index_(first) {}

  constexpr ptrdiff_t index() const { return index_; }
  constexpr accDetail::Discarded operator*() const { return {}; }
  constexpr discard_iterator &operator+=(ptrdiff_t steps) { return index_ += steps, *this; }
  constexpr ptrdiff_t operator-(const discard_iterator &other) const {
    return index_ - other.index_;
  }

private:
  ptrdiff_t index_ = 0;
};

// The stride is an integer, or a type that stands for one, such as an integral_constant.
template <class Base_, class Stride_ = ptrdiff_t>
class strided_iterator
    : public accDetail::RandomAccess<strided_iterator<Base_, Stride_>, accDetail::ValueOf<Base_>,
                                     accDetail::ReferenceOf<Base_>> {
public:
  strided_iterator() = default;
  constexpr explicit strided_iterator(Base_ first, Stride_ step = Stride_())
      : base_(first), stride_(step) {}

  constexpr const Base_ &base() const { return base_; }
  constexpr ptrdiff_t stride() const { return static_cast<ptrdiff_t>(stride_); }
  constexpr accDetail::ReferenceOf<Base_> operator*() const { return *base_; }
  constexpr strided_iterator &operator+=(ptrdiff_t steps) {
    return base_ += steps * stride(), *this;
  }
  constexpr ptrdiff_t operator-(const strided_iterator &other) const {
    return (base_ - other.base_) / stride();
  }

private:
  Base_ base_{};
  Stride_ stride_{};
};

template <class Function_, class Base_>
class transform_iterator
    : public accDetail::RandomAccess<transform_iterator<Function_, Base_>,
                                     ::std::decay_t<accDetail::Transformed<Function_, Base_>>,
                                     accDetail::Transformed<Function_, Base_>> {
public:
  transform_iterator() = default;
  constexpr transform_iterator(Base_ first, Function_ function)
      : base_(first), function_(function) {}

  constexpr const Base_ &base() const { return base_; }
  constexpr accDetail::Transformed<Function_, Base_> operator*() const {
    return const_cast<Function_ &>(function_)(*base_);
  }
  constexpr transform_iterator &operator+=(ptrdiff_t steps) { return base_ += steps, *this; }
  constexpr ptrdiff_t operator-(const transform_iterator &other) const {
    return base_ - other.base_;
  }

private:
  Base_ base_{};
  Function_ function_;
};

template <class Value_> constexpr auto make_counting_iterator(Value_ first) {
  return counting_iterator<Value_>(first);
}
template <class Value_, class Index_ = ptrdiff_t>
constexpr auto make_constant_iterator(Value_ value, Index_ first = 0) {
  return constant_iterator<Value_, Index_>(value, first);
}
constexpr discard_iterator make_discard_iterator(ptrdiff_t first = 0) {
  return discard_iterator(first);
}
template <class Base_, class Stride_>
constexpr auto make_strided_iterator(Base_ first, Stride_ step) {
  return strided_iterator<Base_, Stride_>(first, step);
}
template <class Base_, class Function_>
constexpr auto make_transform_iterator(Base_ first, Function_ function) {
  return transform_iterator<Function_, Base_>(first, function);
}

} // namespace acc::cxx

#endif
