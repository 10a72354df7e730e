// Reductions and scans. Within a warp they combine in the usual trees of shuffles, so that sums of
// floating-point values round as they do on a GPU.
#ifndef ACC_NEUTRAL_GROUPS_FOLDS_H
#define ACC_NEUTRAL_GROUPS_FOLDS_H

#include <acc/neutral/groups/partitions.h>

namespace accDetail {

// Combines `value` from the last thread of each of the first `warps` warps of a wide tile.
template <class Tile_, class Value_, class Op_>
Value_ foldWarps(const Tile_ &tile, const Value_ &value, unsigned warps, Op_ &op) {
  return tile.exchange_(value, lane() == 31, Value_{}, [&](auto valueAt) {
    Value_ total = valueAt(31);
    for (unsigned warp = 1; warp < warps; ++warp) total = op(total, valueAt(warp * 32 + 31));
    return total;
  });
}

template <class Group_, class Value_, class Op_>
Value_ scanLanes(const Group_ &group, Value_ value, Op_ &op) {
  for (unsigned delta = 1; delta < group.size(); delta *= 2) {
    const Value_ earlier = group.shfl_up(value, delta);
    if (group.thread_rank() >= delta) value = op(value, earlier);
  }
  return value;
}

template <class Group_> constexpr bool isWide = !std::is_base_of_v<Lanes, Group_>;

} // namespace accDetail

namespace acc::groups {

// NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared
#define ACC_OPERATOR_(name, result)                                                                \
  template <class Value_> struct name {                                                            \
    Value_ operator()(Value_ a, Value_ b) const { return result; }                                 \
  }
// NOLINTEND(bugprone-macro-parentheses)
ACC_OPERATOR_(plus, a + b);
ACC_OPERATOR_(less, b < a ? b : a);
ACC_OPERATOR_(greater, a < b ? b : a);
ACC_OPERATOR_(bit_and, (a & b));
ACC_OPERATOR_(bit_or, a | b);
ACC_OPERATOR_(bit_xor, a ^ b);
#undef ACC_OPERATOR_

template <class Group_, class Value_, class Op_ = plus<Value_>>
auto inclusive_scan(const Group_ &group, Value_ value, Op_ op = {}) -> decltype(op(value, value)) {
  if constexpr (accDetail::isWide<Group_>) {
    const Value_ inWarp = accDetail::scanLanes(tiled_partition<32>(group), value, op);
    const unsigned warps = group.thread_rank() / 32;
    const Value_ earlier = accDetail::foldWarps(group, inWarp, warps, op);
    return warps ? op(inWarp, earlier) : inWarp;
  } else {
    return accDetail::scanLanes(group, value, op);
  }
}

template <class Group_, class Value_, class Op_ = plus<Value_>>
auto exclusive_scan(const Group_ &group, Value_ value, Op_ op = {}) -> decltype(op(value, value)) {
  const unsigned rank = group.thread_rank();
  const Value_ inclusive = groups::inclusive_scan(group, value, op);
  if constexpr (accDetail::isWide<Group_>) {
    const Value_ inWarp = tiled_partition<32>(group).shfl_up(inclusive, 1);
    const Value_ ofLastWarp =
        group.exchange_(inclusive, accDetail::lane() == 31, Value_{}, [rank](auto valueAt) {
          return rank < 32 ? Value_{} : valueAt(rank / 32 * 32 - 1);
        });
    return rank % 32 ? inWarp : ofLastWarp;
  } else {
    const Value_ earlier = group.shfl(inclusive, rank ? rank - 1 : 0);
    return rank ? earlier : Value_{};
  }
}

template <unsigned Size_, class Parent_, class Value_, class Op_>
auto reduce(const thread_block_tile<Size_, Parent_> &tile, Value_ value, Op_ op)
    -> decltype(op(value, value)) {
  if constexpr (Size_ > 32) {
    const Value_ inWarp = groups::reduce(tiled_partition<32>(tile), value, op);
    return accDetail::foldWarps(tile, inWarp, Size_ / 32, op);
  } else {
    for (unsigned flip = Size_ / 2; flip; flip /= 2) value = op(value, tile.shfl_xor(value, flip));
    return value;
  }
}

template <class Value_, class Op_>
auto reduce(const coalesced_group &group, Value_ value, Op_ op) -> decltype(op(value, value)) {
  if (group.size() == 32) return groups::reduce(thread_block_tile<32>(0, 1), value, op);
  return group.shfl(accDetail::scanLanes(group, value, op), group.size() - 1);
}

} // namespace acc::groups

#endif
