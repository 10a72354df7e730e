// The groups that need no shuffles: the block, the grid, and the type that can stand for any group.
#ifndef ACC_NEUTRAL_GROUPS_BLOCK_H
#define ACC_NEUTRAL_GROUPS_BLOCK_H

#include <acc/neutral/cxx_version.h>
#include <acc/neutral/kernel/warps.h>

namespace accDetail {

inline unsigned blockRank() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

inline unsigned blockSize() { return blockDim.x * blockDim.y * blockDim.z; }
inline unsigned laneCount(unsigned lanes) {
  return static_cast<unsigned>(__builtin_popcount(lanes));
}
inline unsigned lanesBefore(unsigned lane) { return (1U << lane) - 1; }
inline unsigned rankAmong(unsigned lanes) {
  return laneCount(lanes & lanesBefore(blockRank() % 32));
}

// The lanes of the caller's tile of `size` threads, which is a power of 2 up to 32.
inline unsigned tileLanes(unsigned size) {
  return ~0U >> (32 - size) << (blockRank() % 32 & -size);
}

// Which threads a group has: some lanes of the warp, a tile of several warps, or else the block.
struct Members {
  unsigned lanes, wideSize;
};

} // namespace accDetail

namespace acc::groups {

class thread_group {
public:
  explicit thread_group(accDetail::Members members) : members_(members) {}
  accDetail::Members which_() const { return members_; }

  unsigned long long num_threads() const {
    if (members_.lanes) return accDetail::laneCount(members_.lanes);
    return members_.wideSize ? members_.wideSize : accDetail::blockSize();
  }

  unsigned long long size() const { return num_threads(); }

  unsigned long long thread_rank() const {
    if (members_.lanes) return accDetail::rankAmong(members_.lanes);
    return accDetail::blockRank() & (members_.wideSize - 1);
  }

  void sync() const {
    if (members_.lanes)
      __syncwarp(members_.lanes);
    else if (members_.wideSize)
      accDetail::engine::barrierRange(accDetail::blockRank() & -members_.wideSize,
                                      members_.wideSize);
    else
      __syncthreads();
  }

private:
  accDetail::Members members_;
};

class thread_block : public thread_group {
public:
  struct arrival_token {};

  thread_block() : thread_group({0, 0}) {}
  static void sync() { __syncthreads(); }
  static unsigned thread_rank() { return accDetail::blockRank(); }
  static unsigned num_threads() { return accDetail::blockSize(); }
  static unsigned size() { return num_threads(); }
  static dim3 group_index() { return blockIdx; }
  static dim3 thread_index() { return threadIdx; }
  static dim3 dim_threads() { return blockDim; }
  static dim3 group_dim() { return blockDim; }

  // Every thread must call both, so the whole wait can be left to the second.
  arrival_token barrier_arrive() const { return {}; }
  void barrier_wait(arrival_token &&) const { sync(); }
};

// Only in a cooperative launch do all blocks run at the same time, and so can wait for each other.
class grid_group {
public:
  struct arrival_token {};

  static dim3 block_index() { return blockIdx; }
  static dim3 dim_blocks() { return gridDim; }
  static dim3 group_dim() { return gridDim; }
  static unsigned long long num_blocks() { return 1ULL * gridDim.x * gridDim.y * gridDim.z; }
  static unsigned long long num_threads() { return num_blocks() * accDetail::blockSize(); }
  static unsigned long long size() { return num_threads(); }

  static unsigned long long block_rank() {
    return (1ULL * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  }

  static unsigned long long thread_rank() {
    return block_rank() * accDetail::blockSize() + accDetail::blockRank();
  }

  static bool is_valid() { return accDetail::engine::isCooperative(); }

  static void sync() { accDetail::engine::barrierGrid(accDetail::blockRank()); }

  arrival_token barrier_arrive() const { return {}; }
  void barrier_wait(arrival_token &&) const { sync(); }
};

inline grid_group this_grid() { return {}; }

// Older GPUs need this scratch space for tiles of several warps.
template <unsigned MaxThreads_ = 1024> struct block_tile_memory {};

inline thread_block this_thread_block() { return {}; }
template <unsigned MaxThreads_> thread_block this_thread_block(block_tile_memory<MaxThreads_> &) {
  return {};
}

template <class Group_> void sync(const Group_ &group) { group.sync(); }
template <class Group_> auto thread_rank(const Group_ &group) { return group.thread_rank(); }
template <class Group_> auto group_size(const Group_ &group) { return group.num_threads(); }

} // namespace acc::groups

#endif
