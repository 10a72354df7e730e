// BlockMergeSort and WarpMergeSort. Like CUB's, they wait before they touch the storage.
#ifndef ACC_NEUTRAL_COLLECTIVES_MERGE_SORT_H
#define ACC_NEUTRAL_COLLECTIVES_MERGE_SORT_H

#include <acc/neutral/collectives/tile_sort.h>
#include <acc/neutral/collectives/warp.h>

namespace accDetail {

template <class Team_, class Key_, class Value_, int count_>
class MergeSort : public TileSort<Team_, Key_, count_> {
  using Base = TileSort<Team_, Key_, count_>;
  using Keys = Key_[count_];
  using Values = Value_[count_];

public:
  using Base::Base;

  unsigned int get_linear_tid() const { return this->rank; }

#define ACC_SORTS_(Name)                                                                           \
  template <class Less_> void Name(Keys &keys, Less_ less) { sort(less, Base::tile_items, keys); } \
  template <class Less_> void Name(Keys &keys, Values &values, Less_ less) {                       \
    sort(less, Base::tile_items, keys, values);                                                    \
  }                                                                                                \
  template <class Less_> void Name(Keys &keys, Less_ less, int valid, Key_ otherwise) {            \
    sort(less, pad(keys, valid, otherwise), keys);                                                 \
  }                                                                                                \
  template <class Less_>                                                                           \
  void Name(Keys &keys, Values &values, Less_ less, int valid, Key_ otherwise) {                   \
    sort(less, pad(keys, valid, otherwise), keys, values);                                         \
  }

  ACC_SORTS_(Sort)
  ACC_SORTS_(StableSort)
#undef ACC_SORTS_

private:
  // Returns how many of the tile's items are valid.
  int pad(Keys &keys, int valid, const Key_ &otherwise) const {
    for (int i = 0; i < count_; ++i)
      if (this->rank * count_ + i >= valid) keys[i] = otherwise;
    return valid < Base::tile_items ? valid : Base::tile_items;
  }

  template <class Less_, class... Values_>
  void sort(Less_ &less, int valid, Keys &keys, Values_ &...values) {
    const Arrangement to = blocked(this->rank, count_);
    typename Base::Places places;
    this->wait();
    this->find_places(keys, less, valid, places);
    this->move(keys, places, to);
    ((this->wait(), this->move(values, places, to)), ...);
  }
};

} // namespace accDetail

namespace acc {

template <class Key_, int width_, int count_, class Value_ = NullType, int height_ = 1,
          int depth_ = 1>
class BlockMergeSort
    : public accDetail::MergeSort<
          accDetail::BlockCollective<accDetail::KeyOrValue<Key_, Value_>,
                                     width_ * height_ * depth_ * count_, width_, height_, depth_>,
          Key_, Value_, count_> {
public:
  using BlockMergeSort::MergeSort::MergeSort;
};

template <class Key_, int count_, int lanes_ = 32, class Value_ = NullType>
class WarpMergeSort
    : public accDetail::MergeSort<
          accDetail::WarpWithStorage<accDetail::KeyOrValue<Key_, Value_>, lanes_ * count_, lanes_>,
          Key_, Value_, count_> {
public:
  using WarpMergeSort::MergeSort::MergeSort;

  unsigned int get_member_mask() const { return this->members; }
};

} // namespace acc

#endif
