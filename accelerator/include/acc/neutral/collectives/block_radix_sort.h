// BlockRadixSort: a stable sort on a range of each key's bits.
#ifndef ACC_NEUTRAL_COLLECTIVES_BLOCK_RADIX_SORT_H
#define ACC_NEUTRAL_COLLECTIVES_BLOCK_RADIX_SORT_H

#include <acc/neutral/collectives/block_exchange.h>
#include <acc/neutral/collectives/block_scan.h>
#include <acc/neutral/collectives/tile_sort.h>

namespace accDetail {

template <bool descending_> struct LessInBits {
  uint64_t mask;

  LessInBits(int first_bit, int end_bit) : mask(below(end_bit) & ~below(first_bit)) {}
  static uint64_t below(int bit) { return bit < 64 ? (1ULL << bit) - 1 : ~0ULL; }

  template <class Key_> bool operator()(const Key_ &a, const Key_ &b) const {
    const uint64_t left = ordered_bits(a) & mask, right = ordered_bits(b) & mask;
    return descending_ ? right < left : left < right;
  }
};

} // namespace accDetail

namespace acc {

// The parameters without a name tune CUB's algorithm, and do not change the result.
template <class Key_, int width_, int count_, class Value_ = NullType, int = 4, bool = true,
          BlockScanAlgorithm = BLOCK_SCAN_WARP_SCANS,
          accSharedMemConfig = accSharedMemBankSizeFourByte, int height_ = 1, int depth_ = 1>
class BlockRadixSort
    : public accDetail::TileSort<
          accDetail::BlockCollective<accDetail::KeyOrValue<Key_, Value_>,
                                     width_ * height_ * depth_ * count_, width_, height_, depth_>,
          Key_, count_> {
  using Base = typename BlockRadixSort::TileSort;

public:
  using Base::Base;

#define ACC_SORTS_(Name, descending, to)                                                           \
  void Name(Key_(&keys)[count_], int first_bit = 0, int end_bit = 8 * sizeof(Key_)) {              \
    sort(accDetail::LessInBits<descending>(first_bit, end_bit), to(), keys);                       \
  }                                                                                                \
  void Name(Key_(&keys)[count_], Value_(&values)[count_], int first_bit = 0,                       \
            int end_bit = 8 * sizeof(Key_)) {                                                      \
    sort(accDetail::LessInBits<descending>(first_bit, end_bit), to(), keys, values);               \
  }

  ACC_SORTS_(Sort, false, blocked)
  ACC_SORTS_(SortDescending, true, blocked)
  ACC_SORTS_(SortBlockedToStriped, false, striped)
  ACC_SORTS_(SortDescendingBlockedToStriped, true, striped)
#undef ACC_SORTS_

private:
  accDetail::Arrangement blocked() const { return accDetail::blocked(this->rank, count_); }
  accDetail::Arrangement striped() const { return accDetail::striped(this->rank, Base::threads); }

  template <class Less_, class... Values_>
  void sort(Less_ less, accDetail::Arrangement to, Key_ (&keys)[count_], Values_ &...values) {
    typename Base::Places places;
    this->find_places(keys, less, Base::tile_items, places);
    this->move(keys, places, to);
    ((this->wait(), this->move(values, places, to)), ...);
  }
};

} // namespace acc

#endif
