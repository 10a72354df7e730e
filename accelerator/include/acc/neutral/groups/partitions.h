// The ways to cut a group into smaller ones, and to have one of its threads act for all.
#ifndef ACC_NEUTRAL_GROUPS_PARTITIONS_H
#define ACC_NEUTRAL_GROUPS_PARTITIONS_H

#include <acc/neutral/groups/tiles.h>
#include <acc/neutral/kernel/control.h>

#include <type_traits>
#include <utility>

namespace acc::groups {

// The default arguments identify the call site: only lanes at the same one form a group.
inline coalesced_group coalesced_threads(const char *accFile_ = __builtin_FILE(),
                                         unsigned accLine_ = __builtin_LINE()) {
  return coalesced_group(__activemask(accFile_, accLine_));
}

inline thread_block_tile<1> this_thread() { return {0, 1}; }

template <unsigned Size_, class Parent_>
thread_block_tile<Size_, Parent_> tiled_partition(const Parent_ &parent) {
  if constexpr (Size_ > 32 && std::is_same_v<Parent_, thread_block>)
    accDetail::engine::prepareRanges();
  return {static_cast<unsigned>(parent.thread_rank() / Size_),
          static_cast<unsigned>((parent.num_threads() + Size_ - 1) / Size_)};
}

// The last tile is smaller if `size` does not divide the parent's.
inline coalesced_group tileOf_(const thread_group &parent, unsigned size) {
  if (size == 0 || size > 32 || (size & (size - 1))) __trap();
  const auto rank = static_cast<unsigned>(parent.thread_rank());
  const auto threads = static_cast<unsigned>(parent.num_threads());
  unsigned rest = parent.which_().lanes, before = rank & -size, lanes = 0;
  if (!rest) {
    const unsigned inWarp = threads - (rank & -32U);
    rest = inWarp < 32 ? accDetail::lanesBefore(inWarp) : ~0U;
    before %= 32;
  }
  for (unsigned seen = 0; rest && seen < before + size; rest &= rest - 1, ++seen)
    if (seen >= before) lanes |= rest & -rest;
  return coalesced_group(lanes, rank / size, (threads + size - 1) / size);
}

inline thread_group tiled_partition(const thread_group &parent, unsigned size) {
  return tileOf_(parent, size);
}

inline coalesced_group tiled_partition(const coalesced_group &parent, unsigned size) {
  return size < parent.size() ? tileOf_(parent, size) : parent;
}

inline coalesced_group binary_partition(const accDetail::Lanes &parent, bool predicate) {
  const unsigned all = parent.which_().lanes, yes = __ballot_sync(all, predicate);
  if (yes == 0 || yes == all) return coalesced_group(all);
  return coalesced_group(predicate ? yes : all & ~yes, predicate, 2);
}

// The parts are ranked by their first lanes.
template <class Label_>
coalesced_group labeled_partition(const accDetail::Lanes &parent, Label_ label) {
  if constexpr (std::is_same_v<Label_, bool>) return binary_partition(parent, label);
  const unsigned all = parent.which_().lanes;
  const unsigned same = accDetail::matchAny(all, accDetail::toBits(label));
  const unsigned firsts = __ballot_sync(all, accDetail::rankAmong(same) == 0);
  return coalesced_group(same, accDetail::laneCount(firsts & ((same & -same) - 1)),
                         accDetail::laneCount(firsts));
}

template <class Group_, class Function_, class... Arguments_>
void invoke_one(const Group_ &group, Function_ &&function, Arguments_ &&...arguments) {
  if (group.thread_rank() == 0) function(std::forward<Arguments_>(arguments)...);
}

template <class Group_, class Function_, class... Arguments_>
auto invoke_one_broadcast(const Group_ &group, Function_ &&function, Arguments_ &&...arguments) {
  std::decay_t<decltype(function(std::forward<Arguments_>(arguments)...))> result{};
  if (group.thread_rank() == 0) result = function(std::forward<Arguments_>(arguments)...);
  return group.shfl(result, 0);
}

} // namespace acc::groups

#endif
