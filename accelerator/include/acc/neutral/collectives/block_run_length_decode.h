// BlockRunLengthDecode. The constructor shares each run's value and start, and an item then looks
// for the last run that starts at or before it.
#ifndef ACC_NEUTRAL_COLLECTIVES_BLOCK_RUN_LENGTH_DECODE_H
#define ACC_NEUTRAL_COLLECTIVES_BLOCK_RUN_LENGTH_DECODE_H

#include <acc/neutral/collectives/block_scan.h>

namespace accDetail {

template <class Value_, class Offset_, class Scan_, int runs_> union RunStorage {
  typename Scan_::TempStorage scan;
  struct {
    Slots<Value_, runs_> values;
    Slots<Offset_, runs_> starts;
  } runs;
};

} // namespace accDetail

namespace acc {

template <class Value_, int width_, int runs_, int count_, class Offset_ = uint32_t,
          int height_ = 1, int depth_ = 1>
class BlockRunLengthDecode
    : public accDetail::BlockCollective<
          accDetail::RunStorage<Value_, Offset_,
                                BlockScan<Offset_, width_, BLOCK_SCAN_RAKING, height_, depth_>,
                                width_ * height_ * depth_ * runs_>,
          1, width_, height_, depth_> {
  using Base = typename BlockRunLengthDecode::BlockCollective;
  using Scan = BlockScan<Offset_, width_, BLOCK_SCAN_RAKING, height_, depth_>;

public:
  using typename Base::TempStorage;

  template <class Length_, class Total_>
  BlockRunLengthDecode(TempStorage &storage, Value_ (&values)[runs_], Length_ (&lengths)[runs_],
                       Total_ &total)
      : Base(storage) {
    share_by_lengths(values, lengths, total);
  }
  template <class Length_, class Total_>
  BlockRunLengthDecode(Value_ (&values)[runs_], Length_ (&lengths)[runs_], Total_ &total) {
    share_by_lengths(values, lengths, total);
  }
  template <class Start_>
  BlockRunLengthDecode(TempStorage &storage, Value_ (&values)[runs_], Start_ (&starts)[runs_])
      : Base(storage) {
    share(values, starts);
  }
  template <class Start_> BlockRunLengthDecode(Value_ (&values)[runs_], Start_ (&starts)[runs_]) {
    share(values, starts);
  }

  template <class Relative_>
  void RunLengthDecode(Value_ (&items)[count_], Relative_ (&places_in_run)[count_],
                       Offset_ window = 0) {
    auto &runs = this->slots[0].runs;
    for (int i = 0; i < count_; ++i) {
      const Offset_ place = window + this->rank * count_ + i;
      const int run = run_of(place);
      items[i] = runs.values[run];
      places_in_run[i] = place - runs.starts[run];
    }
  }
  void RunLengthDecode(Value_ (&items)[count_], Offset_ window = 0) {
    Offset_ unused[count_];
    RunLengthDecode(items, unused, window);
  }

private:
  template <class Start_> void share(Value_ (&values)[runs_], Start_ (&starts)[runs_]) {
    auto &runs = this->slots[0].runs;
    for (int i = 0; i < runs_; ++i) {
      runs.values[this->rank * runs_ + i] = values[i];
      runs.starts[this->rank * runs_ + i] = static_cast<Offset_>(starts[i]);
    }
    __syncthreads();
  }

  template <class Length_, class Total_>
  void share_by_lengths(Value_ (&values)[runs_], Length_ (&lengths)[runs_], Total_ &total) {
    Offset_ starts[runs_], sum;
    for (int i = 0; i < runs_; ++i) starts[i] = static_cast<Offset_>(lengths[i]);
    Scan(this->slots[0].scan).ExclusiveSum(starts, starts, sum);
    total = static_cast<Total_>(sum);
    __syncthreads();
    share(values, starts);
  }

  int run_of(Offset_ place) {
    int low = 0, high = Base::threads * runs_;
    while (high - low > 1) {
      const int middle = (low + high) / 2;
      (this->slots[0].runs.starts[middle] <= place ? low : high) = middle;
    }
    return low;
  }
};

} // namespace acc

#endif
