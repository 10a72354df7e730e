// BlockShuffle. An output whose source would be outside the block keeps its value.
#ifndef ACC_NEUTRAL_COLLECTIVES_BLOCK_SHUFFLE_H
#define ACC_NEUTRAL_COLLECTIVES_BLOCK_SHUFFLE_H

#include <acc/neutral/collectives/block.h>

namespace acc {

template <class Value_, int width_, int height_ = 1, int depth_ = 1>
class BlockShuffle : public accDetail::BlockCollective<Value_, width_ * height_ * depth_, width_,
                                                       height_, depth_> {
  using Base = typename BlockShuffle::BlockCollective;

public:
  using Base::Base;

  void Offset(Value_ input, Value_ &output, int distance = 1) {
    this->slots[this->rank] = input;
    __syncthreads();
    const int source = this->rank + distance;
    if (source >= 0 && source < Base::threads) output = this->slots[source];
  }

  void Rotate(Value_ input, Value_ &output, unsigned int distance = 1) {
    const int source = static_cast<int>((this->rank + distance) % Base::threads);
    Offset(input, output, source - this->rank);
  }

  template <int count_> void Up(Value_ (&input)[count_], Value_ (&output)[count_]) {
    const Value_ last = input[count_ - 1];
    for (int i = count_ - 1; i > 0; --i) output[i] = input[i - 1];
    Offset(last, output[0], -1);
  }
  template <int count_> void Up(Value_ (&input)[count_], Value_ (&output)[count_], Value_ &last) {
    Up(input, output);
    last = this->slots[Base::threads - 1];
  }

  template <int count_> void Down(Value_ (&input)[count_], Value_ (&output)[count_]) {
    const Value_ first = input[0];
    for (int i = 0; i + 1 < count_; ++i) output[i] = input[i + 1];
    Offset(first, output[count_ - 1], 1);
  }
  template <int count_>
  void Down(Value_ (&input)[count_], Value_ (&output)[count_], Value_ &first) {
    Down(input, output);
    first = this->slots[0];
  }
};

} // namespace acc

#endif
