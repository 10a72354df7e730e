// BlockScan. Input and output are each one item or an array, and may be the same.
#ifndef ACC_NEUTRAL_COLLECTIVES_BLOCK_SCAN_H
#define ACC_NEUTRAL_COLLECTIVES_BLOCK_SCAN_H

#include <acc/neutral/collectives/block.h>

namespace acc {

enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };

// The two slots after the threads' hold the block's total and the callback's prefix.
template <class Value_, int width_, BlockScanAlgorithm = BLOCK_SCAN_RAKING, int height_ = 1,
          int depth_ = 1>
class BlockScan : public accDetail::BlockCollective<Value_, width_ * height_ * depth_ + 2, width_,
                                                    height_, depth_> {
  using Base = typename BlockScan::BlockCollective;

public:
  using Base::Base;

#define ACC_SCANS_(Kind, inclusive)                                                                \
  template <class In_, class Out_, class Operator_>                                                \
  void Kind##Scan(const In_ &input, Out_ &output, Operator_ combine) {                             \
    gather(input, combine);                                                                        \
    spread<inclusive>(input, output, combine, nullptr);                                            \
  }                                                                                                \
  template <class In_, class Out_, class Operator_>                                                \
  void Kind##Scan(const In_ &input, Out_ &output, Operator_ combine, Value_ &total) {              \
    Kind##Scan(input, output, combine);                                                            \
    total = this->slots[Base::threads];                                                            \
  }                                                                                                \
  template <class In_, class Out_, class Operator_, class Callback_,                               \
            class = decltype(std::declval<Callback_ &>()(std::declval<Value_>()))>                 \
  void Kind##Scan(const In_ &input, Out_ &output, Operator_ combine, Callback_ &callback) {        \
    gather(input, combine);                                                                        \
    spread<inclusive>(input, output, combine, ask(callback));                                      \
  }                                                                                                \
  template <class In_, class Out_, class Operator_,                                                \
            class = decltype(std::declval<Operator_ &>()(std::declval<Value_>(),                   \
                                                         std::declval<Value_>()))>                 \
  void Kind##Scan(const In_ &input, Out_ &output, Value_ initial, Operator_ combine) {             \
    gather(input, combine);                                                                        \
    spread<inclusive>(input, output, combine, &initial);                                           \
  }                                                                                                \
  template <class In_, class Out_, class Operator_>                                                \
  void Kind##Scan(const In_ &input, Out_ &output, Value_ initial, Operator_ combine,               \
                  Value_ &total) {                                                                 \
    Kind##Scan(input, output, initial, combine);                                                   \
    total = this->slots[Base::threads];                                                            \
  }                                                                                                \
  template <class In_, class Out_> void Kind##Sum(const In_ &input, Out_ &output, Value_ &total) { \
    Kind##Sum(input, output);                                                                      \
    total = this->slots[Base::threads];                                                            \
  }                                                                                                \
  template <class In_, class Out_, class Callback_>                                                \
  void Kind##Sum(const In_ &input, Out_ &output, Callback_ &callback) {                            \
    Kind##Scan(input, output, std::plus<>(), callback);                                            \
  }

  ACC_SCANS_(Inclusive, true)
  ACC_SCANS_(Exclusive, false)
#undef ACC_SCANS_

  template <class In_, class Out_> void InclusiveSum(const In_ &input, Out_ &output) {
    InclusiveScan(input, output, std::plus<>());
  }
  template <class In_, class Out_> void ExclusiveSum(const In_ &input, Out_ &output) {
    ExclusiveScan(input, output, Value_{}, std::plus<>());
  }

private:
  // Leaves in each thread's slot, but the first, the total of the threads before it.
  template <class In_, class Operator_> void gather(const In_ &input, Operator_ &combine) {
    if constexpr (accDetail::engine::isParallel)
      return gather_by_warps(accDetail::fold_items<Value_>(input, combine), combine);
    auto &values = this->slots;
    values[this->rank] = accDetail::fold_items<Value_>(input, combine);
    __syncthreads();
    if (this->rank == 0) {
      Value_ total = values[0];
      for (int i = 1; i < Base::threads; ++i) {
        const Value_ own = values[i];
        values[i] = total;
        total = combine(total, own);
      }
      values[Base::threads] = total;
    }
    __syncthreads();
  }

  template <class Operator_> void gather_by_warps(Value_ through, Operator_ &combine) {
    auto &values = this->slots;
    for (int step = 1; step < 32; step *= 2) {
      const Value_ below = accDetail::shuffleObject(~0U, through, accDetail::laneBelow(step, 32));
      if (this->rank % 32 >= step) through = combine(below, through);
    }
    values[this->rank] = through;
    __syncthreads();
    for (int last = this->rank / 32 * 32 - 1; last > 0; last -= 32)
      through = combine(values[last], through);
    __syncthreads();
    values[this->rank + 1] = through;
    __syncthreads();
  }

  // As in CUB, the whole first warp calls back, and the first thread's answer counts.
  template <class Callback_> const Value_ *ask(Callback_ &callback) {
    if (this->rank < 32) {
      const Value_ prefix = callback(this->slots[Base::threads]);
      if (this->rank == 0) this->slots[Base::threads + 1] = prefix;
    }
    __syncthreads();
    return &this->slots[Base::threads + 1];
  }

  template <bool inclusive_, class In_, class Out_, class Operator_>
  void spread(const In_ &input, Out_ &output, Operator_ &combine, const Value_ *prefix) {
    this->leave_in_use();
    Value_ before = this->slots[this->rank];
    if (prefix) before = this->rank == 0 ? *prefix : static_cast<Value_>(combine(*prefix, before));
    for (int i = 0; i < accDetail::item_count<In_>; ++i) {
      Value_ through = accDetail::item(input, i);
      if (prefix || this->rank > 0 || i > 0) through = combine(before, through);
      accDetail::item(output, i) = inclusive_ ? through : before;
      before = through;
    }
  }
};

} // namespace acc

#endif
