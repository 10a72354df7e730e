// Asynchronous copies, which here are done at once. Each thread copies its own slice, so the result
// is whole after the barrier in wait, and no sooner than on a GPU.
#ifndef ACC_CPU_GROUPS_COPIES_H
#define ACC_CPU_GROUPS_COPIES_H

#include <acc/cpu/groups/block.h>

namespace acc::groups {

template <class Group_, class Element_>
void memcpy_async(const Group_ &group, Element_ *to, const Element_ *from, size_t bytes) {
  const size_t first = bytes * group.thread_rank() / group.num_threads();
  const size_t end = bytes * (group.thread_rank() + 1) / group.num_threads();
  __builtin_memcpy(reinterpret_cast<char *>(to) + first,
                   reinterpret_cast<const char *>(from) + first, end - first);
}

template <class Group_, class Element_>
void memcpy_async(const Group_ &group, Element_ *to, size_t toCount, const Element_ *from,
                  size_t fromCount) {
  const size_t count = toCount < fromCount ? toCount : fromCount;
  groups::memcpy_async(group, to, from, count * sizeof(Element_));
}

template <class Group_> void wait(const Group_ &group) { group.sync(); }
template <unsigned Pending_, class Group_> void wait_prior(const Group_ &group) { group.sync(); }

} // namespace acc::groups

#endif
