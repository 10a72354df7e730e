// BlockExchange. Each thread writes its items to their places in the tile, waits, and reads others.
#ifndef ACC_NEUTRAL_COLLECTIVES_BLOCK_EXCHANGE_H
#define ACC_NEUTRAL_COLLECTIVES_BLOCK_EXCHANGE_H

#include <acc/neutral/collectives/arrangements.h>
#include <acc/neutral/collectives/block.h>

namespace acc {

template <class Value_, int width_, int count_, bool time_sliced_ = false, int height_ = 1,
          int depth_ = 1>
class BlockExchange : public accDetail::BlockCollective<Value_, width_ * height_ * depth_ * count_,
                                                        width_, height_, depth_> {
  using Base = typename BlockExchange::BlockCollective;
  using Items = Value_[count_];

public:
  using Base::Base;

#define ACC_EXCHANGE_(Name, from, wait, to)                                                        \
  template <class Out_> void Name(const Items &input, Out_(&output)[count_]) {                     \
    put(from(), input), wait(), take(to(), output);                                                \
  }                                                                                                \
  void Name(Items &items) { Name(items, items); }

  ACC_EXCHANGE_(BlockedToStriped, blocked, Base::wait, striped)
  ACC_EXCHANGE_(StripedToBlocked, striped, Base::wait, blocked)
  ACC_EXCHANGE_(BlockedToWarpStriped, blocked, wait_for_warp, warp_striped)
  ACC_EXCHANGE_(WarpStripedToBlocked, warp_striped, wait_for_warp, blocked)
#undef ACC_EXCHANGE_

#define ACC_SCATTER_(Name, to)                                                                     \
  template <class Out_, class Offset_>                                                             \
  void Name(const Items &input, Out_(&output)[count_], Offset_(&ranks)[count_]) {                  \
    put(ranks, input), Base::wait(), take(to(), output);                                           \
  }                                                                                                \
  template <class Offset_> void Name(Items &items, Offset_(&ranks)[count_]) {                      \
    Name(items, items, ranks);                                                                     \
  }

  ACC_SCATTER_(ScatterToBlocked, blocked)
  ACC_SCATTER_(ScatterToStriped, striped)
  ACC_SCATTER_(ScatterToStripedGuarded, striped)
#undef ACC_SCATTER_

  template <class Out_, class Offset_, class Flag_>
  void ScatterToStripedFlagged(const Items &input, Out_ (&output)[count_], Offset_ (&ranks)[count_],
                               Flag_ (&is_valid)[count_]) {
    int places[count_];
    for (int i = 0; i < count_; ++i) places[i] = is_valid[i] ? static_cast<int>(ranks[i]) : -1;
    ScatterToStripedGuarded(input, output, places);
  }
  template <class Offset_, class Flag_>
  void ScatterToStripedFlagged(Items &items, Offset_ (&ranks)[count_], Flag_ (&is_valid)[count_]) {
    ScatterToStripedFlagged(items, items, ranks, is_valid);
  }

private:
  static constexpr int lanes = Base::threads < 32 ? Base::threads : 32;

  accDetail::Arrangement blocked() const { return accDetail::blocked(this->rank, count_); }
  accDetail::Arrangement striped() const { return accDetail::striped(this->rank, Base::threads); }
  accDetail::Arrangement warp_striped() const {
    return accDetail::warp_striped(this->rank, count_, lanes);
  }

  static void wait_for_warp() { __syncwarp(~0U >> (32 - lanes)); }

  // An item whose place is negative is left out. CUB's time slices have barriers between them, so
  // with those a program may do without its own.
  template <class Places_> void put(const Places_ &places, const Items &input) {
    if (time_sliced_) Base::wait();
    for (int i = 0; i < count_; ++i) {
      const int place = static_cast<int>(places[i]);
      if (place >= 0) this->slots[place] = input[i];
    }
  }

  template <class Out_> void take(accDetail::Arrangement places, Out_ (&output)[count_]) {
    for (int i = 0; i < count_; ++i) output[i] = this->slots[places[i]];
  }
};

} // namespace acc

#endif
