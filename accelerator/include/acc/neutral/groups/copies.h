// Asynchronous copies, which here are done at once. Each thread copies its own slice, so the result
// is whole after the barrier in wait, and no sooner than on a GPU.
#ifndef ACC_NEUTRAL_GROUPS_COPIES_H
#define ACC_NEUTRAL_GROUPS_COPIES_H

#include <acc/neutral/groups/block.h>
#include <acc/neutral/groups/share.h>

namespace acc::groups {

template <class Group_, class Element_>
void memcpy_async(const Group_ &group, Element_ *to, const Element_ *from, size_t bytes) {
  accDetail::copyShare(group, to, from, bytes);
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
