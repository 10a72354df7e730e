// BlockAdjacentDifference. An item with no neighbour, or past the valid ones, is copied.
#ifndef ACC_NEUTRAL_COLLECTIVES_BLOCK_ADJACENT_DIFFERENCE_H
#define ACC_NEUTRAL_COLLECTIVES_BLOCK_ADJACENT_DIFFERENCE_H

#include <acc/neutral/collectives/block.h>

namespace acc {

template <class Value_, int width_, int height_ = 1, int depth_ = 1>
class BlockAdjacentDifference : public accDetail::BlockCollective<Value_, width_ * height_ * depth_,
                                                                  width_, height_, depth_> {
  using Base = typename BlockAdjacentDifference::BlockCollective;

public:
  using Base::Base;

#define ACC_SUBTRACT_(Side, direction)                                                             \
  template <int count_, class Out_, class Operator_>                                               \
  void Subtract##Side(Value_(&input)[count_], Out_(&output)[count_], Operator_ subtract) {         \
    run<direction>(input, output, subtract, Base::threads * count_, nullptr);                      \
  }                                                                                                \
  template <int count_, class Out_, class Operator_>                                               \
  void Subtract##Side(Value_(&input)[count_], Out_(&output)[count_], Operator_ subtract,           \
                      Value_ outside) {                                                            \
    run<direction>(input, output, subtract, Base::threads * count_, &outside);                     \
  }                                                                                                \
  template <int count_, class Out_, class Operator_>                                               \
  void Subtract##Side##PartialTile(Value_(&input)[count_], Out_(&output)[count_],                  \
                                   Operator_ subtract, int valid) {                                \
    run<direction>(input, output, subtract, valid, nullptr);                                       \
  }

  ACC_SUBTRACT_(Left, -1)
  ACC_SUBTRACT_(Right, 1)
#undef ACC_SUBTRACT_

  template <int count_, class Out_, class Operator_>
  void SubtractLeftPartialTile(Value_ (&input)[count_], Out_ (&output)[count_], Operator_ subtract,
                               int valid, Value_ outside) {
    run<-1>(input, output, subtract, valid, &outside);
  }

private:
  // Each item is written after its last use as a neighbour, so output may be input.
  template <int direction_, int count_, class Out_, class Operator_>
  void run(Value_ (&input)[count_], Out_ (&output)[count_], Operator_ &subtract, int valid,
           Value_ *outside) {
    const int first = direction_ < 0 ? count_ - 1 : 0, other = this->rank + direction_;
    this->slots[this->rank] = input[first];
    __syncthreads();
    const bool at_edge = other < 0 || other >= Base::threads;
    Value_ *beyond = at_edge ? outside : &this->slots[other];
    for (int i = first; i >= 0 && i < count_; i += direction_) {
      const int next = i + direction_, at = this->rank * count_ + (direction_ < 0 ? i : next);
      Value_ *neighbour = next >= 0 && next < count_ ? &input[next] : beyond;
      if (neighbour && (at < valid || (direction_ > 0 && outside)))
        output[i] = subtract(input[i], *neighbour);
      else
        output[i] = input[i];
    }
    __syncthreads();
  }
};

} // namespace acc

#endif
