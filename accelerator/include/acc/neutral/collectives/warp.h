// WarpReduce and WarpScan.
//
// Like CUB's they use shuffles and leave the temporary storage alone, so programs that share one
// between warps keep working. A logical warp whose size is a power of two is one of several in the
// hardware's warp. Any other is alone in it.
#ifndef ACC_NEUTRAL_COLLECTIVES_WARP_H
#define ACC_NEUTRAL_COLLECTIVES_WARP_H

#include <acc/neutral/collectives/block.h>

namespace accDetail {

template <class Value_, int lanes_> class WarpCollective {
public:
  struct TempStorage {};
  WarpCollective() = default;
  WarpCollective(TempStorage &) {}

protected:
  const int hardware_lane =
      static_cast<int>(threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)) % 32;
  const int lane = (lanes_ & (lanes_ - 1)) == 0 ? hardware_lane % lanes_ : hardware_lane;
  const int first_lane = hardware_lane - lane;
  const unsigned int members = ~0U >> (32 - lanes_) << first_lane;

  Value_ from_lane(Value_ value, int source) const {
    return accDetail::shuffleObject(members, value, accDetail::laneAt(first_lane + source, 32));
  }
};

// For the collectives that do use the storage. It has the members that BlockCollective has.
template <class Value_, int count_, int lanes_>
class WarpWithStorage : public WarpCollective<Value_, lanes_> {
public:
  struct TempStorage : Slots<Value_, count_> {};
  WarpWithStorage(TempStorage &storage) : slots(storage) {}

protected:
  static constexpr int threads = lanes_;
  TempStorage &slots;
  const int rank = this->lane;

  void wait() const { __syncwarp(this->members); }
};

} // namespace accDetail

namespace acc {

template <class Value_, int lanes_ = 32>
class WarpReduce : public accDetail::WarpCollective<Value_, lanes_> {
public:
  using WarpReduce::WarpCollective::WarpCollective;

  // Each lane gets the result for itself and the lanes after it, up to `end`.
  template <class Operator_> Value_ Reduce(Value_ input, Operator_ combine, int end = lanes_) {
    for (int step = 1; step < lanes_; step *= 2) {
      const bool has_partner = this->lane + step < end && this->lane + step < lanes_;
      const Value_ other = this->from_lane(input, this->lane + (has_partner ? step : 0));
      if (has_partner) input = combine(input, other);
    }
    return input;
  }
  Value_ Sum(Value_ input, int valid = lanes_) { return Reduce(input, std::plus<>(), valid); }

  template <class Operator_, class Flag_>
  Value_ HeadSegmentedReduce(Value_ input, Flag_ starts, Operator_ combine) {
    return Reduce(input, combine, segment_end(flags_from_here(starts) >> 1));
  }
  template <class Operator_, class Flag_>
  Value_ TailSegmentedReduce(Value_ input, Flag_ ends, Operator_ combine) {
    return Reduce(input, combine, segment_end(flags_from_here(ends)));
  }
  template <class Flag_> Value_ HeadSegmentedSum(Value_ input, Flag_ starts) {
    return HeadSegmentedReduce(input, starts, std::plus<>());
  }
  template <class Flag_> Value_ TailSegmentedSum(Value_ input, Flag_ ends) {
    return TailSegmentedReduce(input, ends, std::plus<>());
  }

private:
  unsigned int flags_from_here(bool flag) const {
    return __ballot_sync(this->members, flag) >> this->hardware_lane;
  }
  int segment_end(unsigned int tails) const {
    return tails == 0 ? lanes_ : this->lane + __builtin_ctz(tails) + 1;
  }
};

template <class Value_, int lanes_ = 32>
class WarpScan : public accDetail::WarpCollective<Value_, lanes_> {
public:
  using WarpScan::WarpCollective::WarpCollective;

  Value_ Broadcast(Value_ input, unsigned int source) {
    return this->from_lane(input, static_cast<int>(source));
  }

  template <class Operator_>
  void Scan(Value_ input, Value_ &inclusive, Value_ &exclusive, Operator_ combine) {
    inclusive = through_here(input, combine);
    exclusive = from_below(inclusive, 1);
  }
  template <class Operator_>
  void Scan(Value_ input, Value_ &inclusive, Value_ &exclusive, Value_ initial, Operator_ combine) {
    inclusive = combine(initial, through_here(input, combine));
    exclusive = shifted(inclusive, initial);
  }

#define ACC_SCANS_(Kind, without_initial, with_initial)                                            \
  template <class Operator_>                                                                       \
  void Kind##Scan(Value_ input, Value_ &output, Operator_ combine, Value_ &total) {                \
    const Value_ through = through_here(input, combine);                                           \
    total = Broadcast(through, lanes_ - 1);                                                        \
    output = without_initial;                                                                      \
  }                                                                                                \
  template <class Operator_>                                                                       \
  void Kind##Scan(Value_ input, Value_ &output, Value_ initial, Operator_ combine,                 \
                  Value_ &total) {                                                                 \
    const Value_ through = through_here(input, combine);                                           \
    total = Broadcast(through, lanes_ - 1);                                                        \
    output = with_initial;                                                                         \
  }                                                                                                \
  template <class Operator_> void Kind##Scan(Value_ input, Value_ &output, Operator_ combine) {    \
    Kind##Scan(input, output, combine, input);                                                     \
  }                                                                                                \
  template <class Operator_>                                                                       \
  void Kind##Scan(Value_ input, Value_ &output, Value_ initial, Operator_ combine) {               \
    Kind##Scan(input, output, initial, combine, input);                                            \
  }                                                                                                \
  void Kind##Sum(Value_ input, Value_ &output) { Kind##Sum(input, output, input); }

  ACC_SCANS_(Inclusive, through, combine(initial, through))
  ACC_SCANS_(Exclusive, from_below(through, 1), shifted(combine(initial, through), initial))
#undef ACC_SCANS_

  void InclusiveSum(Value_ input, Value_ &output, Value_ &total) {
    InclusiveScan(input, output, std::plus<>(), total);
  }
  void ExclusiveSum(Value_ input, Value_ &output, Value_ &total) {
    ExclusiveScan(input, output, Value_{}, std::plus<>(), total);
  }

private:
  Value_ from_below(Value_ value, int distance) const {
    return this->from_lane(value, this->lane - (this->lane >= distance ? distance : 0));
  }
  Value_ shifted(Value_ value, Value_ initial) const {
    const Value_ below = from_below(value, 1);
    return this->lane == 0 ? initial : below;
  }
  template <class Operator_> Value_ through_here(Value_ value, Operator_ &combine) const {
    for (int step = 1; step < lanes_; step *= 2) {
      const Value_ below = from_below(value, step);
      if (this->lane >= step) value = combine(below, value);
    }
    return value;
  }
};

} // namespace acc

#endif
