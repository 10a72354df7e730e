// The collectives' types.
#ifndef ACC_NEUTRAL_COLLECTIVES_TYPES_H
#define ACC_NEUTRAL_COLLECTIVES_TYPES_H

#include <algorithm>
#include <cfloat>
#include <cstdint>
#include <functional>
#include <iterator>
#include <limits>
#include <type_traits>

#include <acc/neutral/collectives/traits.h>

namespace acc {

struct NullType {};

template <class Key_, class Value_> struct KeyValuePair {
  using Key = Key_;
  using Value = Value_;
  Key key;
  Value value;

  KeyValuePair() = default;
  KeyValuePair(const Key &new_key, const Value &new_value) : key(new_key), value(new_value) {}
  bool operator!=(const KeyValuePair &other) const {
    return value != other.value || key != other.key;
  }
};

// Of two pairs with equal values, these pick the one with the smaller key.
struct ArgMin {
  template <class Pair_> Pair_ operator()(const Pair_ &a, const Pair_ &b) const {
    return b.value < a.value || (a.value == b.value && b.key < a.key) ? b : a;
  }
};
struct ArgMax {
  template <class Pair_> Pair_ operator()(const Pair_ &a, const Pair_ &b) const {
    return b.value > a.value || (a.value == b.value && b.key < a.key) ? b : a;
  }
};

// Two arrays, of which one holds the data and the other is scratch.
template <class Value_> struct DoubleBuffer {
  Value_ *d_buffers[2] = {};
  int selector = 0;

  DoubleBuffer() = default;
  DoubleBuffer(Value_ *current, Value_ *alternate) : d_buffers{current, alternate} {}
  Value_ *Current() { return d_buffers[selector]; }
  Value_ *Alternate() { return d_buffers[selector ^ 1]; }
};

} // namespace acc

#endif
