// The stable sort that a block or a warp does together, whatever the class is called.
//
// Items stay with their threads, and only their places change. At first each thread's items are one
// sorted run. In each round the runs are joined in pairs: an item moves up by the number of items
// of the other run that go before it. At the end all items go to their places.
#ifndef ACC_NEUTRAL_COLLECTIVES_TILE_SORT_H
#define ACC_NEUTRAL_COLLECTIVES_TILE_SORT_H

#include <acc/neutral/collectives/arrangements.h>
#include <acc/neutral/collectives/block.h>

namespace accDetail {

// Keys and values take turns in the storage.
template <class Key_, class Value_> struct KeyOrValue {
  alignas(Key_) alignas(
      Value_) unsigned char bytes[sizeof(Key_) < sizeof(Value_) ? sizeof(Value_) : sizeof(Key_)];
};

// Team_ is a BlockCollective or a WarpWithStorage, with a KeyOrValue for each item.
template <class Team_, class Key_, int count_> class TileSort : public Team_ {
public:
  using Team_::Team_;

protected:
  static constexpr int tile_items = Team_::threads * count_;
  using Places = int[count_];

  // Items past the valid ones stay where they are.
  template <class Less_>
  void find_places(Key_ (&keys)[count_], Less_ &less, int valid, Places &places) {
    const int first = this->rank * count_;
    const int own = valid - first < count_ ? valid - first : count_;
    for (int i = 0; i < count_; ++i) places[i] = first + (i < own ? 0 : i);
    for (int i = 0; i < count_; ++i)
      for (int later = i + 1; later < count_ && later < own; ++later)
        ++places[less(keys[later], keys[i]) ? i : later];

    for (int run = count_; run < tile_items; run *= 2) {
      for (int i = 0; i < count_; ++i) at<Key_>(places[i]) = keys[i];
      this->wait();
      for (int i = 0; i < count_ && i < own; ++i)
        places[i] = place_in_pair(keys[i], places[i], run, less, valid);
      this->wait();
    }
  }

  template <class Item_> void move(Item_ (&items)[count_], const Places &places, Arrangement to) {
    // Keys with no order, such as NaN, leave some places out. Those must still hold an item.
    for (int i = 0; i < count_; ++i) at<Item_>(this->rank * count_ + i) = items[i];
    this->wait();
    for (int i = 0; i < count_; ++i) at<Item_>(places[i]) = items[i];
    this->wait();
    for (int i = 0; i < count_; ++i) items[i] = at<Item_>(to[i]);
  }

private:
  template <class Item_> Item_ &at(int place) {
    return reinterpret_cast<Item_ &>(this->slots[place]);
  }

  template <class Less_> int place_in_pair(Key_ &key, int place, int run, Less_ &less, int valid) {
    const bool is_second = place / run % 2 != 0;
    const int other = (place / run ^ 1) * run;
    int low = other, high = other + run < valid ? other + run : valid;
    while (low < high) {
      const int middle = (low + high) / 2;
      const bool goes_before =
          is_second ? !less(key, at<Key_>(middle)) : less(at<Key_>(middle), key);
      if (goes_before)
        low = middle + 1;
      else
        high = middle;
    }
    return place - (is_second ? run : 0) + (low - other);
  }
};

} // namespace accDetail

#endif
