// BlockDiscontinuity. The tile's first item is a head, and its last a tail, unless the caller gives
// the item beyond it.
#ifndef ACC_NEUTRAL_COLLECTIVES_BLOCK_DISCONTINUITY_H
#define ACC_NEUTRAL_COLLECTIVES_BLOCK_DISCONTINUITY_H

#include <acc/neutral/collectives/block.h>

namespace acc {

// The storage has each thread's last item, and then each thread's first.
template <class Value_, int width_, int height_ = 1, int depth_ = 1>
class BlockDiscontinuity : public accDetail::BlockCollective<Value_, 2 * width_ * height_ * depth_,
                                                             width_, height_, depth_> {
  using Base = typename BlockDiscontinuity::BlockCollective;

public:
  using Base::Base;

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name
#define ACC_FLAGS_(name) Flag_(&name)[count_]
#define ACC_FUNCTION_ template <int count_, class Flag_, class Test_> void
#define ACC_INPUT_ Value_(&input)[count_]

  ACC_FUNCTION_ FlagHeads(ACC_FLAGS_(heads), ACC_INPUT_, Test_ differs) {
    share(input), flag_heads(heads, input, differs, nullptr);
  }
  ACC_FUNCTION_ FlagHeads(ACC_FLAGS_(heads), ACC_INPUT_, Test_ differs, Value_ before) {
    share(input), flag_heads(heads, input, differs, &before);
  }
  ACC_FUNCTION_ FlagTails(ACC_FLAGS_(tails), ACC_INPUT_, Test_ differs) {
    share(input), flag_tails(tails, input, differs, nullptr);
  }
  ACC_FUNCTION_ FlagTails(ACC_FLAGS_(tails), ACC_INPUT_, Test_ differs, Value_ after) {
    share(input), flag_tails(tails, input, differs, &after);
  }
  ACC_FUNCTION_ FlagHeadsAndTails(ACC_FLAGS_(heads), ACC_FLAGS_(tails), ACC_INPUT_, Test_ differs) {
    FlagHeads(heads, input, differs), flag_tails(tails, input, differs, nullptr);
  }
  ACC_FUNCTION_ FlagHeadsAndTails(ACC_FLAGS_(heads), ACC_FLAGS_(tails), Value_ after, ACC_INPUT_,
                                  Test_ differs) {
    FlagHeads(heads, input, differs), flag_tails(tails, input, differs, &after);
  }
  ACC_FUNCTION_ FlagHeadsAndTails(ACC_FLAGS_(heads), Value_ before, ACC_FLAGS_(tails), ACC_INPUT_,
                                  Test_ differs) {
    FlagHeads(heads, input, differs, before), flag_tails(tails, input, differs, nullptr);
  }
  ACC_FUNCTION_ FlagHeadsAndTails(ACC_FLAGS_(heads), Value_ before, ACC_FLAGS_(tails), Value_ after,
                                  ACC_INPUT_, Test_ differs) {
    FlagHeads(heads, input, differs, before), flag_tails(tails, input, differs, &after);
  }

private:
  template <int count_> void share(ACC_INPUT_) {
    this->slots[this->rank] = input[count_ - 1];
    this->slots[Base::threads + this->rank] = input[0];
    __syncthreads();
  }

  ACC_FUNCTION_ flag_heads(ACC_FLAGS_(heads), ACC_INPUT_, Test_ &differs, const Value_ *before) {
    if (this->rank > 0) before = &this->slots[this->rank - 1];
    for (int i = 0; i < count_; before = &input[i++])
      heads[i] = before ? ask(differs, *before, input[i], this->rank * count_ + i) : 1;
  }

  ACC_FUNCTION_ flag_tails(ACC_FLAGS_(tails), ACC_INPUT_, Test_ &differs, const Value_ *after) {
    if (this->rank + 1 < Base::threads) after = &this->slots[Base::threads + this->rank + 1];
    for (int i = count_ - 1; i >= 0; after = &input[i--])
      tails[i] = after ? ask(differs, input[i], *after, this->rank * count_ + i + 1) : 1;
  }

  // The program's test may take a third argument: the index in the tile of the second item. If it
  // does, overload resolution picks the first of these, since the second must convert `place` to
  // long.
  template <class Test_>
  static auto ask(Test_ &differs, const Value_ &a, const Value_ &b, int place)
      -> decltype(differs(a, b, place)) {
    return differs(a, b, place);
  }
  template <class Test_> static auto ask(Test_ &differs, const Value_ &a, const Value_ &b, long) {
    return differs(a, b);
  }
#undef ACC_INPUT_
#undef ACC_FUNCTION_
#undef ACC_FLAGS_
};

} // namespace acc

#endif
