// ArgIndexInputIterator and the cache-modified iterators.
#ifndef ACC_NEUTRAL_COLLECTIVES_ITERATORS_H
#define ACC_NEUTRAL_COLLECTIVES_ITERATORS_H

#include <acc/neutral/collectives/thread_access.h>
#include <acc/neutral/collectives/types.h>
#include <acc/neutral/iterator.h>

namespace accDetail {

template <acc::CacheStoreModifier modifier_, class Value_> struct StoreTarget {
  Value_ *place;

  // NOLINTNEXTLINE(misc-unconventional-assign-operator): it stands for the item
  Value_ operator=(Value_ value) const { return acc::ThreadStore<modifier_>(place, value), value; }
};

} // namespace accDetail

namespace acc {

template <class In_, class Offset_ = ptrdiff_t, class Value_ = accDetail::ValueOf<In_>>
class ArgIndexInputIterator
    : public accDetail::RandomAccess<ArgIndexInputIterator<In_, Offset_, Value_>,
                                     KeyValuePair<Offset_, Value_>, KeyValuePair<Offset_, Value_>,
                                     Offset_> {
public:
  ArgIndexInputIterator(In_ items, Offset_ first = 0) : items_(items), index_(first) {}

  KeyValuePair<Offset_, Value_> operator*() const {
    return {index_, static_cast<Value_>(items_[index_])};
  }
  ArgIndexInputIterator &operator+=(Offset_ steps) { return index_ += steps, *this; }
  Offset_ operator-(const ArgIndexInputIterator &other) const { return index_ - other.index_; }

  // Counts from the present item.
  void normalize() { items_ += index_, index_ = 0; }

private:
  In_ items_;
  Offset_ index_;
};

template <CacheLoadModifier modifier_, class Value_, class Offset_ = ptrdiff_t>
struct CacheModifiedInputIterator
    : accDetail::RandomAccess<CacheModifiedInputIterator<modifier_, Value_, Offset_>, Value_,
                              Value_, Offset_> {
  Value_ *ptr;

  template <class Qualified_>
  CacheModifiedInputIterator(Qualified_ *items)
      : ptr(const_cast<std::remove_cv_t<Qualified_> *>(items)) {}

  Value_ operator*() const { return ThreadLoad<modifier_>(ptr); }
  const Value_ *operator->() const { return ptr; }
  CacheModifiedInputIterator &operator+=(Offset_ steps) { return ptr += steps, *this; }
  Offset_ operator-(const CacheModifiedInputIterator &other) const { return ptr - other.ptr; }
};

template <CacheStoreModifier modifier_, class Value_, class Offset_ = ptrdiff_t>
class CacheModifiedOutputIterator
    : public accDetail::RandomAccess<CacheModifiedOutputIterator<modifier_, Value_, Offset_>, void,
                                     accDetail::StoreTarget<modifier_, Value_>, Offset_> {
public:
  template <class Qualified_>
  CacheModifiedOutputIterator(Qualified_ *items)
      : place_(const_cast<std::remove_cv_t<Qualified_> *>(items)) {}

  accDetail::StoreTarget<modifier_, Value_> operator*() const { return {place_}; }
  CacheModifiedOutputIterator &operator+=(Offset_ steps) { return place_ += steps, *this; }
  Offset_ operator-(const CacheModifiedOutputIterator &other) const {
    return place_ - other.place_;
  }

private:
  Value_ *place_;
};

} // namespace acc

#endif
