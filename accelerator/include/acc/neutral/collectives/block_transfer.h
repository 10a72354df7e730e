// BlockLoad and BlockStore.
//
// A thread's items are adjacent in memory, or with the striped algorithm a block's width apart. The
// other algorithms differ only in how a GPU gets there, but for the barrier in a transposition.
#ifndef ACC_NEUTRAL_COLLECTIVES_BLOCK_TRANSFER_H
#define ACC_NEUTRAL_COLLECTIVES_BLOCK_TRANSFER_H

#include <acc/neutral/collectives/block_exchange.h>
#include <acc/neutral/collectives/iterators.h>

namespace acc {

enum BlockLoadAlgorithm {
  BLOCK_LOAD_DIRECT,
  BLOCK_LOAD_STRIPED,
  BLOCK_LOAD_VECTORIZE,
  BLOCK_LOAD_TRANSPOSE,
  BLOCK_LOAD_WARP_TRANSPOSE,
  BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED,
};

enum BlockStoreAlgorithm {
  BLOCK_STORE_DIRECT,
  BLOCK_STORE_STRIPED,
  BLOCK_STORE_VECTORIZE,
  BLOCK_STORE_TRANSPOSE,
  BLOCK_STORE_WARP_TRANSPOSE,
  BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED,
};

template <class Value_, int width_, int count_, BlockLoadAlgorithm algorithm_ = BLOCK_LOAD_DIRECT,
          int height_ = 1, int depth_ = 1>
class BlockLoad : public accDetail::BlockCollective<char, 1, width_, height_, depth_> {
  using Base = typename BlockLoad::BlockCollective;

public:
  using Base::Base;

  template <class In_>
  void Load(In_ source, Value_ (&items)[count_], int valid = Base::threads * count_) {
    const auto places = algorithm_ == BLOCK_LOAD_STRIPED
                            ? accDetail::striped(this->rank, Base::threads)
                            : accDetail::blocked(this->rank, count_);
    accDetail::load_items(places, source, items, valid);
    if (algorithm_ == BLOCK_LOAD_TRANSPOSE) __syncthreads();
  }

  template <class In_, class Default_>
  void Load(In_ source, Value_ (&items)[count_], int valid, Default_ otherwise) {
    for (Value_ &each : items) each = otherwise;
    Load(source, items, valid);
  }
};

template <class Value_, int width_, int count_, BlockStoreAlgorithm algorithm_ = BLOCK_STORE_DIRECT,
          int height_ = 1, int depth_ = 1>
class BlockStore : public accDetail::BlockCollective<char, 1, width_, height_, depth_> {
  using Base = typename BlockStore::BlockCollective;

public:
  using Base::Base;

  template <class Out_>
  void Store(Out_ target, Value_ (&items)[count_], int valid = Base::threads * count_) {
    if (algorithm_ == BLOCK_STORE_TRANSPOSE) __syncthreads();
    const auto places = algorithm_ == BLOCK_STORE_STRIPED
                            ? accDetail::striped(this->rank, Base::threads)
                            : accDetail::blocked(this->rank, count_);
    accDetail::store_items(places, target, items, valid);
  }
};

} // namespace acc

#endif
