// WarpLoad and WarpStore. As for a block, only the striped algorithm gives other results.
#ifndef ACC_NEUTRAL_COLLECTIVES_WARP_TRANSFER_H
#define ACC_NEUTRAL_COLLECTIVES_WARP_TRANSFER_H

#include <acc/neutral/collectives/arrangements.h>
#include <acc/neutral/collectives/warp.h>

namespace accDetail {

template <class Value_, int count_, bool is_striped_, int lanes_>
class WarpTransfer : public WarpCollective<Value_, lanes_> {
public:
  using WarpTransfer::WarpCollective::WarpCollective;
  WarpTransfer() = default;

protected:
  Arrangement places() const {
    return is_striped_ ? striped(this->lane, lanes_) : blocked(this->lane, count_);
  }
};

} // namespace accDetail

namespace acc {

enum WarpLoadAlgorithm {
  WARP_LOAD_DIRECT,
  WARP_LOAD_STRIPED,
  WARP_LOAD_VECTORIZE,
  WARP_LOAD_TRANSPOSE,
};

enum WarpStoreAlgorithm {
  WARP_STORE_DIRECT,
  WARP_STORE_STRIPED,
  WARP_STORE_VECTORIZE,
  WARP_STORE_TRANSPOSE,
};

template <class Value_, int count_, WarpLoadAlgorithm algorithm_ = WARP_LOAD_DIRECT,
          int lanes_ = 32>
class WarpLoad
    : public accDetail::WarpTransfer<Value_, count_, algorithm_ == WARP_LOAD_STRIPED, lanes_> {
public:
  using WarpLoad::WarpTransfer::WarpTransfer;

  template <class In_> void Load(In_ source, Value_ (&items)[count_], int valid = lanes_ * count_) {
    accDetail::load_items(this->places(), source, items, valid);
    if (algorithm_ == WARP_LOAD_TRANSPOSE) __syncwarp(this->members);
  }

  template <class In_, class Default_>
  void Load(In_ source, Value_ (&items)[count_], int valid, Default_ otherwise) {
    for (Value_ &each : items) each = otherwise;
    Load(source, items, valid);
  }
};

template <class Value_, int count_, WarpStoreAlgorithm algorithm_ = WARP_STORE_DIRECT,
          int lanes_ = 32>
class WarpStore
    : public accDetail::WarpTransfer<Value_, count_, algorithm_ == WARP_STORE_STRIPED, lanes_> {
public:
  using WarpStore::WarpTransfer::WarpTransfer;

  template <class Out_>
  void Store(Out_ target, Value_ (&items)[count_], int valid = lanes_ * count_) {
    if (algorithm_ == WARP_STORE_TRANSPOSE) __syncwarp(this->members);
    accDetail::store_items(this->places(), target, items, valid);
  }
};

} // namespace acc

#endif
