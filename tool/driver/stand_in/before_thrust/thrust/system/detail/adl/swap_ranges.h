// The host back end of CUDA 13.0's Thrust swaps the items of zip iterators through a temporary that
// only refers to one of them, so that one is lost. That spoils reverse and descending sorts too.
// Items that are reached through a proxy are therefore swapped by value, as on a GPU.
#pragma once

#include_next <thrust/system/detail/adl/swap_ranges.h>

#include <thrust/system/detail/sequential/execution_policy.h>

#include <iterator>
#include <type_traits>

THRUST_NAMESPACE_BEGIN
namespace system::detail::sequential {

template <class Policy_, class Left_, class Right_,
          class = typename std::enable_if<
              !std::is_reference<decltype(*std::declval<Left_ &>())>::value>::type>
Right_ swap_ranges(execution_policy<Policy_> &, Left_ left, Left_ end, Right_ right) {
  for (; left != end; ++left, ++right) {
    const typename std::iterator_traits<Left_>::value_type fromLeft = *left;
    const typename std::iterator_traits<Right_>::value_type fromRight = *right;
    *left = fromRight;
    *right = fromLeft;
  }
  return right;
}

} // namespace system::detail::sequential
THRUST_NAMESPACE_END
