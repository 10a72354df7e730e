// The groups whose threads exchange values: coalesced groups, and tiles of a fixed size.
#ifndef ACC_NEUTRAL_GROUPS_TILES_H
#define ACC_NEUTRAL_GROUPS_TILES_H

#include <acc/neutral/groups/block.h>

namespace accDetail {

// The lane that has `rank` among `lanes`, or the caller's if there are too few.
inline unsigned laneOfRank(unsigned lanes, unsigned rank) {
  if (rank >= laneCount(lanes)) return lane();
  for (; rank; --rank) lanes &= lanes - 1;
  return static_cast<unsigned>(__builtin_ctz(lanes));
}

// Turns a set of lanes into the set of their ranks among `lanes`.
inline unsigned ranksOf(unsigned chosen, unsigned lanes) {
  if (lanes == ~0U) return chosen;
  unsigned ranks = 0;
  for (unsigned bit = 1; lanes; lanes &= lanes - 1, bit <<= 1)
    if (chosen & lanes & -lanes) ranks |= bit;
  return ranks;
}

// A group that knows its place among those that its parent was cut into.
class Part : public acc::groups::thread_group {
public:
  Part(Members members, unsigned rank, unsigned count)
      : thread_group(members), rank_(rank), count_(count) {}
  unsigned meta_group_rank() const { return rank_; }
  unsigned meta_group_size() const { return count_; }

private:
  unsigned rank_, count_;
};

// A part that lies within a warp.
class Lanes : public Part {
public:
  using Part::Part;
  int any(int predicate) const { return __any_sync(lanes(), predicate); }
  int all(int predicate) const { return __all_sync(lanes(), predicate); }
  unsigned ballot(int predicate) const {
    return ranksOf(__ballot_sync(lanes(), predicate), lanes());
  }

  template <class Value_> unsigned match_any(Value_ value) const {
    return ranksOf(matchAny(lanes(), toBits(value)), lanes());
  }

  template <class Value_> unsigned match_all(Value_ value, int &predicate) const {
    return ranksOf(matchAll(lanes(), toBits(value), &predicate), lanes());
  }

protected:
  unsigned lanes() const { return which_().lanes; }
};

template <unsigned Size_, bool = (Size_ > 32)> class Tile : public Lanes {
public:
  Tile(unsigned rank, unsigned count) : Lanes({tileLanes(Size_), 0}, rank, count) {}

  template <class Value_> Value_ shfl(Value_ value, int rank) const {
    return shuffleObject(lanes(), value, laneAt(rank, Size_));
  }
  template <class Value_> Value_ shfl_up(Value_ value, unsigned delta) const {
    return shuffleObject(lanes(), value, laneBelow(delta, Size_));
  }
  template <class Value_> Value_ shfl_down(Value_ value, unsigned delta) const {
    return shuffleObject(lanes(), value, laneAbove(delta, Size_));
  }
  template <class Value_> Value_ shfl_xor(Value_ value, unsigned flip) const {
    return shuffleObject(lanes(), value, laneAcross(static_cast<int>(flip), Size_));
  }
};

// A tile of several warps. Its threads read each other's values between two barriers.
template <unsigned Size_> class Tile<Size_, true> : public Part {
public:
  Tile(unsigned rank, unsigned count) : Part({0, Size_}, rank, count) {}

  // Each thread of the tile brings `value`, and gets the result of `read(valueAt)`, where
  // `valueAt(rank)` is the value of the thread of that rank in the tile.
  //
  // On a GPU each warp has room for one value. So at most one thread of a warp passes `isRead`, and
  // valueAt may return that thread's value for any rank in its warp. For a rank that has no thread
  // it returns `absent`.
  template <class Value_, class Read_>
  Value_ exchange_(const Value_ &value, bool isRead, const Value_ &absent, Read_ read) const {
    engine::post(blockRank(), value, isRead);
    sync();
    const Value_ result = read([&](unsigned rank) -> const Value_ & {
      const Value_ *const other = engine::posted<Value_>((blockRank() & -Size_) + rank);
      return other ? *other : absent;
    });
    sync();
    engine::withdraw(blockRank());
    return result;
  }

  template <class Value_> Value_ shfl(Value_ value, unsigned rank) const {
    return exchange_(value, blockRank() % Size_ == rank % Size_, value,
                     [rank](auto valueAt) { return valueAt(rank % Size_); });
  }

  int any(int predicate) const {
    return exchange_(__any_sync(~0U, predicate), lane() == 0, 0, [](auto valueAt) {
      int found = 0;
      for (unsigned rank = 0; rank < Size_ && !found; ++rank) found = valueAt(rank);
      return found;
    });
  }

  int all(int predicate) const { return !any(!predicate); }
};

} // namespace accDetail

namespace acc::groups {

class coalesced_group : public accDetail::Lanes {
public:
  explicit coalesced_group(unsigned members, unsigned rank = 0, unsigned count = 1)
      : Lanes({members, 0}, rank, count) {}
  // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): CUDA's have this narrower type
  unsigned thread_rank() const { return accDetail::rankAmong(lanes()); }
  unsigned num_threads() const { return accDetail::laneCount(lanes()); }
  unsigned size() const { return num_threads(); }
  // NOLINTEND(bugprone-derived-method-shadowing-base-method)

  template <class Value_> Value_ shfl(Value_ value, unsigned rank) const {
    return shflOrOwn_(value, lanes() == ~0U ? rank % 32 : rank);
  }
  template <class Value_> Value_ shfl_up(Value_ value, int delta) const {
    return shflOrOwn_(value, thread_rank() - static_cast<unsigned>(delta));
  }
  template <class Value_> Value_ shfl_down(Value_ value, unsigned delta) const {
    return shflOrOwn_(value, thread_rank() + delta);
  }

private:
  template <class Value_> Value_ shflOrOwn_(Value_ value, unsigned rank) const {
    return accDetail::shuffleObject(lanes(), value, accDetail::laneOfRank(lanes(), rank));
  }
};

// A tile converts to the type that does not name its parent.
template <unsigned Size_, class Parent_ = void>
class thread_block_tile : public thread_block_tile<Size_, void> {
public:
  using thread_block_tile<Size_, void>::thread_block_tile;
};

template <unsigned Size_> class thread_block_tile<Size_, void> : public accDetail::Tile<Size_> {
  static_assert(Size_ && Size_ <= 1024 && !(Size_ & (Size_ - 1)),
                "a tile's size is a power of 2, up to 1024");

public:
  using accDetail::Tile<Size_>::Tile;
  static unsigned thread_rank() { return accDetail::blockRank() % Size_; }
  static constexpr unsigned num_threads() { return Size_; }
  static constexpr unsigned size() { return Size_; }
};

} // namespace acc::groups

#endif
