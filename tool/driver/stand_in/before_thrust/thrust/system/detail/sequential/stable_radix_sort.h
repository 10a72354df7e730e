// The host back end of CUDA 13.0's Thrust sorts negative keys of type int after the others. Each of
// the two parts is in order, so they are swapped here. Keys that came out sorted are left alone.
#pragma once

#define stable_radix_sort accRadixSort_
#define stable_radix_sort_by_key accRadixSortByKey_
#include_next <thrust/system/detail/sequential/stable_radix_sort.h>
#undef stable_radix_sort
#undef stable_radix_sort_by_key

#include <cstddef>
#include <iterator>
#include <type_traits>

namespace accDetail {

template <class Items_> void reverseItems(Items_ items, std::ptrdiff_t first, std::ptrdiff_t end) {
  for (; first < --end; ++first) {
    typename std::iterator_traits<Items_>::value_type front = items[first], back = items[end];
    items[first] = back;
    items[end] = front;
  }
}

template <class Items_>
void rotateItems(Items_ items, std::ptrdiff_t newFirst, std::ptrdiff_t count) {
  if (newFirst == 0) return;
  accDetail::reverseItems(items, 0, newFirst);
  accDetail::reverseItems(items, newFirst, count);
  accDetail::reverseItems(items, 0, count);
}

// Where the misplaced keys start, or 0 if there are none.
template <class Keys_>
std::ptrdiff_t misplacedKeys(Keys_ keys, std::ptrdiff_t count, std::true_type) {
  if (count == 0 || static_cast<int>(keys[0]) <= static_cast<int>(keys[count - 1])) return 0;
  while (static_cast<int>(keys[count - 1]) < 0) --count;
  return count;
}
template <class Keys_> std::ptrdiff_t misplacedKeys(Keys_, std::ptrdiff_t, std::false_type) {
  return 0;
}
template <class Keys_>
using HasIntKeys = std::is_same<typename std::iterator_traits<Keys_>::value_type, int>;

} // namespace accDetail

THRUST_NAMESPACE_BEGIN
namespace system::detail::sequential {

template <class Policy_, class Keys_>
void stable_radix_sort(execution_policy<Policy_> &policy, Keys_ keys, Keys_ end) {
  accRadixSort_(policy, keys, end);
  const auto first = accDetail::misplacedKeys(keys, end - keys, accDetail::HasIntKeys<Keys_>());
  accDetail::rotateItems(keys, first, end - keys);
}

template <class Policy_, class Keys_, class Values_>
void stable_radix_sort_by_key(execution_policy<Policy_> &policy, Keys_ keys, Keys_ end,
                              Values_ values) {
  accRadixSortByKey_(policy, keys, end, values);
  const auto first = accDetail::misplacedKeys(keys, end - keys, accDetail::HasIntKeys<Keys_>());
  accDetail::rotateItems(keys, first, end - keys);
  accDetail::rotateItems(values, first, end - keys);
}

} // namespace system::detail::sequential
THRUST_NAMESPACE_END
