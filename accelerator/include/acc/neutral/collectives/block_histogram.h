// BlockHistogram. Each item is the number of its bin.
#ifndef ACC_NEUTRAL_COLLECTIVES_BLOCK_HISTOGRAM_H
#define ACC_NEUTRAL_COLLECTIVES_BLOCK_HISTOGRAM_H

#include <acc/neutral/collectives/block.h>

namespace acc {

enum BlockHistogramAlgorithm { BLOCK_HISTO_SORT, BLOCK_HISTO_ATOMIC };

template <class Value_, int width_, int count_, int bins_,
          BlockHistogramAlgorithm algorithm_ = BLOCK_HISTO_SORT, int height_ = 1, int depth_ = 1>
class BlockHistogram
    : public accDetail::BlockCollective<unsigned int, algorithm_ == BLOCK_HISTO_SORT ? bins_ : 1,
                                        width_, height_, depth_> {
  using Base = typename BlockHistogram::BlockCollective;

public:
  using Base::Base;

  template <class Counter_> void InitHistogram(Counter_ *histogram) {
    for (int bin = this->rank; bin < bins_; bin += Base::threads) histogram[bin] = 0;
  }

  template <class Counter_> void Histogram(Value_ (&items)[count_], Counter_ *histogram) {
    InitHistogram(histogram);
    __syncthreads();
    Composite(items, histogram);
  }

  // With BLOCK_HISTO_SORT the counters need not have atomics, so the tile is first counted apart.
  template <class Counter_> void Composite(Value_ (&items)[count_], Counter_ *histogram) {
    if constexpr (algorithm_ == BLOCK_HISTO_ATOMIC) {
      for (const Value_ &bin : items) atomicAdd(histogram + bin, Counter_(1));
    } else {
      unsigned int *const counts = &this->slots[0];
      InitHistogram(counts);
      __syncthreads();
      for (const Value_ &bin : items) atomicAdd(counts + bin, 1U);
      __syncthreads();
      for (int bin = this->rank; bin < bins_; bin += Base::threads) histogram[bin] += counts[bin];
    }
  }
};

} // namespace acc

#endif
