// A copy that the threads of a group make together.
#ifndef ACC_NEUTRAL_GROUPS_SHARE_H
#define ACC_NEUTRAL_GROUPS_SHARE_H

#include <stddef.h>

namespace accDetail {

// Copies the calling thread's slice of the bytes.
template <class Group_>
void copyShare(const Group_ &group, void *to, const void *from, size_t bytes) {
  const size_t first = bytes * group.thread_rank() / group.size();
  const size_t end = bytes * (group.thread_rank() + 1) / group.size();
  __builtin_memcpy(static_cast<char *>(to) + first, static_cast<const char *>(from) + first,
                   end - first);
}

} // namespace accDetail

#endif
