// The dialect's atomics are all of the strongest order and the widest scope. ACC_DECLARED_ tells
// the checker what the program asked for, until the end of the enclosing block. In a build without
// the checker it does nothing. Nothing here is for users.
#ifndef ACC_NEUTRAL_DECLARED_H
#define ACC_NEUTRAL_DECLARED_H

#if defined(ACC_CPU_CHECK) && defined(ACC_CPU_DEVICE_PASS)

#include <acc/cpu/compiled/checks.h>

namespace accDetail {

// When these nest, as when atomicAdd_block calls atomicAdd, the outermost one's order and scope
// apply.
class Declared {
public:
  Declared(int order, bool isOfBlock, bool writes)
      : outer_(accCpuCheckDeclare(accCpuDeclaredAtomic | (isOfBlock ? accCpuDeclaredOfBlock : 0) |
                                  (order >= __ATOMIC_RELEASE ? accCpuDeclaredReleases : 0) |
                                  (writes ? accCpuDeclaredWrites : 0))) {
    if (outer_) accCpuCheckDeclare(outer_ | (writes ? accCpuDeclaredWrites : 0));
  }
  Declared(const Declared &) = delete;
  ~Declared() { accCpuCheckDeclare(outer_); }

private:
  unsigned outer_;
};

} // namespace accDetail

// `order` is as for the compiler's built-ins. `writes` is for an operation that counts as a write
// even where it finds the right value in place.
#define ACC_DECLARED_(order, isOfBlock, writes)                                                    \
  const ::accDetail::Declared accDeclared_(static_cast<int>(order), isOfBlock, writes)

#else
#define ACC_DECLARED_(order, isOfBlock, writes) ((void)(order), (void)(isOfBlock))
#endif

#endif
