// What the block collectives are built on.
//
// On the CPU a block's threads share one host thread, so there is nothing to gain from spreading
// the work. Each thread leaves its value in the temporary storage, and after a barrier one thread
// does it all. On a GPU each warp first does its own part, with shuffles.
#ifndef ACC_NEUTRAL_COLLECTIVES_BLOCK_H
#define ACC_NEUTRAL_COLLECTIVES_BLOCK_H

#include <acc/neutral/collectives/types.h>
#include <acc/neutral/kernel/warps.h>

namespace accDetail {

// Room for values that runs no constructor, so that it can be __shared__ and in a union.
template <class Value_, int count_> struct Slots {
  Value_ &operator[](int index) { return reinterpret_cast<Value_ *>(bytes)[index]; }
  alignas(Value_) unsigned char bytes[sizeof(Value_) * count_];
};

template <class Value_, int count_, int width_, int height_, int depth_> class BlockCollective {
public:
  struct TempStorage : Slots<Value_, count_> {};

  BlockCollective() : slots(own_storage()) {}
  BlockCollective(TempStorage &storage) : slots(storage) {}

protected:
  static constexpr int threads = width_ * height_ * depth_;
  TempStorage &slots;
  const int rank = static_cast<int>(threadIdx.x + (height_ == 1 ? 0 : threadIdx.y * width_) +
                                    (depth_ == 1 ? 0 : threadIdx.z * width_ * height_));

  static void wait() { __syncthreads(); }

  // CUB reads the temporary storage after its last barrier, so a program must call __syncthreads()
  // before it reuses that storage. This makes the same read, so that the checker reports a missing
  // barrier.
  void leave_in_use() {
#ifdef ACC_CPU_CHECK
    if (threads > 32 && rank == 0) (void)*reinterpret_cast<volatile char *>(&slots[threads - 1]);
#endif
  }

private:
  static TempStorage &own_storage() {
    __shared__ TempStorage storage;
    return storage;
  }
};

// A thread holds one item or an array of them. These let one function serve both.
template <class Items_> inline constexpr int item_count = 1;
template <class Item_, size_t count_> inline constexpr int item_count<Item_[count_]> = count_;

template <class Items_> inline auto &item(Items_ &items, [[maybe_unused]] int index) {
  if constexpr (std::is_array_v<Items_>)
    return items[index];
  else
    return items;
}

template <class Value_, class Items_, class Operator_>
inline Value_ fold_items(const Items_ &items, Operator_ &combine) {
  Value_ total = item(items, 0);
  for (int i = 1; i < item_count<Items_>; ++i) total = combine(total, item(items, i));
  return total;
}

} // namespace accDetail

#endif
