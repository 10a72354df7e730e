// What the random-access iterators of the collectives and of acc::cxx have in common.
#ifndef ACC_NEUTRAL_ITERATOR_H
#define ACC_NEUTRAL_ITERATOR_H

#include <cstddef>
#include <iterator>

namespace accDetail {

template <class Iterator_> using ValueOf = typename std::iterator_traits<Iterator_>::value_type;

// Self_ defines `*self`, `self += steps` and `self - other`. The other operators follow from those.
template <class Self_, class Value_, class Reference_, class Difference_ = std::ptrdiff_t>
struct RandomAccess {
  using iterator_category = std::random_access_iterator_tag;
  using value_type = Value_;
  using reference = Reference_;
  using pointer = void;
  using difference_type = Difference_;

  constexpr Reference_ operator[](Difference_ steps) const {
    return *(static_cast<const Self_ &>(*this) + steps);
  }

  friend constexpr Self_ &operator-=(Self_ &self, Difference_ steps) { return self += -steps; }
  friend constexpr Self_ &operator++(Self_ &self) { return self += 1; }
  friend constexpr Self_ &operator--(Self_ &self) { return self -= 1; }
  friend constexpr Self_ operator++(Self_ &self, int) { return ++self - 1; }
  friend constexpr Self_ operator--(Self_ &self, int) { return --self + 1; }
  friend constexpr Self_ operator+(Self_ self, Difference_ steps) { return self += steps; }
  friend constexpr Self_ operator+(Difference_ steps, Self_ self) { return self += steps; }
  friend constexpr Self_ operator-(Self_ self, Difference_ steps) { return self -= steps; }

  friend constexpr bool operator==(const Self_ &a, const Self_ &b) { return a - b == 0; }
  friend constexpr bool operator!=(const Self_ &a, const Self_ &b) { return a - b != 0; }
  friend constexpr bool operator<(const Self_ &a, const Self_ &b) { return a - b < 0; }
  friend constexpr bool operator>(const Self_ &a, const Self_ &b) { return a - b > 0; }
  friend constexpr bool operator<=(const Self_ &a, const Self_ &b) { return a - b <= 0; }
  friend constexpr bool operator>=(const Self_ &a, const Self_ &b) { return a - b >= 0; }

private:
  friend Self_;
  RandomAccess() = default;
};

} // namespace accDetail

#endif
