// BlockReduce. Values are combined in the order of CUB's default algorithm, by pairs
// within each warp and then warp after warp, so that sums round as they do on a GPU.
#ifndef ACC_NEUTRAL_COLLECTIVES_BLOCK_REDUCE_H
#define ACC_NEUTRAL_COLLECTIVES_BLOCK_REDUCE_H

#include <acc/neutral/collectives/block.h>

namespace acc {

enum BlockReduceAlgorithm {
  BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY,
  BLOCK_REDUCE_RAKING,
  BLOCK_REDUCE_WARP_REDUCTIONS,
};

template <class Value_, int width_, BlockReduceAlgorithm = BLOCK_REDUCE_WARP_REDUCTIONS,
          int height_ = 1, int depth_ = 1>
class BlockReduce : public accDetail::BlockCollective<Value_, width_ * height_ * depth_, width_,
                                                      height_, depth_> {
  using Base = typename BlockReduce::BlockCollective;

public:
  using Base::Base;

  template <class Operator_>
  Value_ Reduce(Value_ input, Operator_ combine, int valid = Base::threads) {
    auto &values = this->slots;
    const int count = valid < Base::threads ? valid : Base::threads;
    for (int step = 1; accDetail::engine::isParallel && step < 32; step *= 2) {
      const Value_ other = accDetail::shuffleObject(~0U, input, accDetail::laneAbove(step, 32));
      if (this->rank % (2 * step) == 0 && this->rank + step < count) input = combine(input, other);
    }
    values[this->rank] = input;
    __syncthreads();
    if (this->rank == 0) {
      for (int step = 1; !accDetail::engine::isParallel && step < 32; step *= 2)
        for (int i = 0; i + step < count; i += 2 * step)
          values[i] = combine(values[i], values[i + step]);
      input = values[0];
      for (int i = 32; i < count; i += 32) input = combine(input, values[i]);
    }
    __syncthreads();
    this->leave_in_use();
    return input;
  }

  template <int count_, class Operator_>
  Value_ Reduce(Value_ (&inputs)[count_], Operator_ combine) {
    return Reduce(accDetail::fold_items<Value_>(inputs, combine), combine);
  }

  Value_ Sum(Value_ input, int valid = Base::threads) {
    return Reduce(input, std::plus<>(), valid);
  }
  template <int count_> Value_ Sum(Value_ (&inputs)[count_]) {
    return Reduce(inputs, std::plus<>());
  }
};

} // namespace acc

#endif
