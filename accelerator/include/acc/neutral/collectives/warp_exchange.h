// WarpExchange. With the shuffle algorithm it leaves the temporary storage alone, as CUB's does.
#ifndef ACC_NEUTRAL_COLLECTIVES_WARP_EXCHANGE_H
#define ACC_NEUTRAL_COLLECTIVES_WARP_EXCHANGE_H

#include <acc/neutral/collectives/arrangements.h>
#include <acc/neutral/collectives/warp.h>

namespace acc {

enum WarpExchangeAlgorithm { WARP_EXCHANGE_SMEM, WARP_EXCHANGE_SHUFFLE };

template <class Value_, int count_, int lanes_ = 32,
          WarpExchangeAlgorithm algorithm_ = WARP_EXCHANGE_SMEM>
class WarpExchange : public accDetail::WarpWithStorage<
                         Value_, algorithm_ == WARP_EXCHANGE_SMEM ? lanes_ * count_ : 1, lanes_> {
  using Base = typename WarpExchange::WarpWithStorage;
  using Items = Value_[count_];

public:
  using Base::Base;

  template <class Out_> void BlockedToStriped(const Items &input, Out_ (&output)[count_]) {
    if constexpr (algorithm_ == WARP_EXCHANGE_SMEM)
      through_storage(blocked(), input, striped(), output);
    else
      by_shuffles<true>(input, striped(), output);
  }

  template <class Out_> void StripedToBlocked(const Items &input, Out_ (&output)[count_]) {
    if constexpr (algorithm_ == WARP_EXCHANGE_SMEM)
      through_storage(striped(), input, blocked(), output);
    else
      by_shuffles<false>(input, blocked(), output);
  }

  template <class Out_, class Offset_>
  void ScatterToStriped(const Items &input, Out_ (&output)[count_], Offset_ (&ranks)[count_]) {
    static_assert(algorithm_ == WARP_EXCHANGE_SMEM, "a scatter needs WARP_EXCHANGE_SMEM");
    through_storage(ranks, input, striped(), output);
  }
  template <class Offset_> void ScatterToStriped(Items &items, Offset_ (&ranks)[count_]) {
    ScatterToStriped(items, items, ranks);
  }

private:
  accDetail::Arrangement blocked() const { return accDetail::blocked(this->rank, count_); }
  accDetail::Arrangement striped() const { return accDetail::striped(this->rank, lanes_); }

  template <class Places_, class Out_>
  void through_storage(const Places_ &from, const Items &input, accDetail::Arrangement to,
                       Out_ (&output)[count_]) {
    for (int i = 0; i < count_; ++i) this->slots[static_cast<int>(from[i])] = input[i];
    this->wait();
    for (int i = 0; i < count_; ++i) output[i] = this->slots[to[i]];
    this->wait();
  }

  // A shuffle reads the same item of every lane, so each is offered in turn.
  template <bool from_blocked_, class Out_>
  void by_shuffles(const Items &input, accDetail::Arrangement to, Out_ (&output)[count_]) {
    accDetail::Slots<Value_, count_> taken;
    for (int i = 0; i < count_; ++i) {
      const int holder = from_blocked_ ? to[i] / count_ : to[i] % lanes_;
      const int wanted = from_blocked_ ? to[i] % count_ : to[i] / lanes_;
      for (int offered = 0; offered < count_; ++offered) {
        const Value_ value = this->from_lane(input[offered], holder);
        if (offered == wanted) taken[i] = value;
      }
    }
    for (int i = 0; i < count_; ++i) output[i] = taken[i];
  }
};

} // namespace acc

#endif
