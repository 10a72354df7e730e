// Cooperative groups: the block, tiles of every size, coalesced groups and partitions.
#include "threads.h"

#include <acc/groups.h>
#include <acc/groups/memcpy_async.h>
#include <acc/groups/reduce.h>
#include <acc/groups/scan.h>

namespace cg = acc::groups;

struct Triple {
  int a, b, c;
};

static __device__ int sum_below(int n) { return n * (n - 1) / 2; }

// Takes any group, and returns the sum of its ranks.
static __device__ int sum_of_ranks(cg::thread_group group, int *scratch) {
  scratch[group.thread_rank()] = static_cast<int>(group.thread_rank());
  group.sync();
  int sum = 0;
  for (unsigned rank = 0; rank < group.size(); ++rank) sum += scratch[rank];
  cg::sync(group);
  return sum;
}

__global__ void block_group() {
  __shared__ int scratch[60], copy[60];
  const cg::thread_block block = cg::this_thread_block();
  const int rank = static_cast<int>(rank_in_block());
  EXPECT(block.thread_rank() == rank_in_block() && block.num_threads() == 60);
  EXPECT(block.group_index().y == blockIdx.y && block.thread_index().z == threadIdx.z);
  EXPECT(block.dim_threads().y == 4);
  const cg::grid_group grid = cg::this_grid();
  EXPECT(grid.size() == 240 && grid.num_blocks() == 4 &&
         grid.block_rank() == blockIdx.y * 2 + blockIdx.x);
  EXPECT(grid.thread_rank() == grid.block_rank() * 60 + rank_in_block());
  EXPECT(sum_of_ranks(block, scratch) == sum_below(60));

  cg::memcpy_async(block, copy, scratch, sizeof copy);
  cg::wait(block);
  EXPECT(copy[59 - rank] == 59 - rank);
  block.sync();

  const cg::thread_group tile = cg::tiled_partition(block, 8);
  EXPECT(sum_of_ranks(tile, scratch + (rank & ~7)) == sum_below(rank < 56 ? 8 : 4));
  EXPECT(cg::this_thread().size() == 1);
}

template <unsigned Size> __device__ void check_any_tile(cg::thread_block_tile<Size> tile) {
  const int size = Size, rank = static_cast<int>(threadIdx.x % Size);
  const int first = static_cast<int>(threadIdx.x) - rank;
  EXPECT(tile.thread_rank() == threadIdx.x % Size && tile.size() == Size);
  EXPECT(tile.meta_group_rank() == threadIdx.x / Size && tile.meta_group_size() == 256 / Size);
  EXPECT(tile.shfl(first + rank, size - 1) == first + size - 1);
  EXPECT(!tile.any(threadIdx.x == 255) == (first + size < 256));
  EXPECT(!tile.all(threadIdx.x != 0) == (first == 0));
  EXPECT(cg::reduce(tile, rank, cg::plus<int>()) == sum_below(size));
  EXPECT(cg::reduce(tile, first + rank, cg::less<int>()) == first);
  EXPECT(cg::reduce(tile, rank * 0.5, cg::greater<double>()) == (size - 1) * 0.5);
  EXPECT(cg::reduce(tile, rank, [](int a, int b) { return a | b; }) == size - 1);
  EXPECT(cg::inclusive_scan(tile, rank) == sum_below(rank + 1));
  EXPECT(cg::exclusive_scan(tile, rank, cg::plus<int>()) == sum_below(rank));
  EXPECT(cg::invoke_one_broadcast(tile, [first] { return first + 7; }) == first + 7);
}

__global__ void tiles() {
  const cg::thread_block block = cg::this_thread_block();
  check_any_tile<4>(cg::tiled_partition<4>(block));
  check_any_tile<32>(cg::tiled_partition<32>(block));
  check_any_tile<128>(cg::tiled_partition<128>(block));

  // Tiles of several warps wait apart from each other, a different number of times.
  __shared__ int scratch[256];
  const auto wide = cg::tiled_partition<64>(block);
  for (unsigned round = 0; round <= wide.meta_group_rank(); ++round) {
    scratch[threadIdx.x] = static_cast<int>(round);
    wide.sync();
    EXPECT(scratch[threadIdx.x ^ 32] == static_cast<int>(round));
    wide.sync();
  }

  const auto octet = cg::tiled_partition<8>(cg::tiled_partition<32>(block));
  const unsigned rank = octet.thread_rank();
  EXPECT(octet.meta_group_rank() == threadIdx.x % 32 / 8 && octet.meta_group_size() == 4);
  EXPECT(octet.shfl_up(rank, 3) == (rank < 3 ? rank : rank - 3));
  EXPECT(octet.shfl_down(rank, 3) == (rank < 5 ? rank + 3 : rank));
  EXPECT(octet.shfl(Triple{1, 2, static_cast<int>(rank)}, 6).c == 6);
  EXPECT(octet.shfl_xor(rank, 5) == (rank ^ 5));
  EXPECT(octet.ballot(rank >= 6) == 0xc0);
  EXPECT(octet.match_any(rank / 4) == (rank < 4 ? 0x0fU : 0xf0U));
  int same = 0;
  EXPECT(octet.match_all(9, same) == 0xff && same);
}

__global__ void partitions() {
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  const unsigned lane = warp.thread_rank();

  const cg::coalesced_group thirds = cg::labeled_partition(warp, (lane + 1) % 3);
  const unsigned size = lane % 3 == 2 ? 10 : 11, rank = lane / 3;
  EXPECT(thirds.size() == size && thirds.thread_rank() == rank);
  EXPECT(thirds.meta_group_rank() == lane % 3 && thirds.meta_group_size() == 3);
  EXPECT(thirds.shfl(lane, 2) == lane % 3 + 6);
  EXPECT(thirds.shfl_down(lane, 1) == (rank + 1 < size ? lane + 3 : lane));
  EXPECT(thirds.shfl_up(lane, 2) == (rank >= 2 ? lane - 6 : lane));
  EXPECT(thirds.ballot(rank % 2 == 1) == 0x2aa);
  EXPECT(cg::reduce(thirds, 1U, cg::plus<unsigned>()) == size);
  EXPECT(cg::exclusive_scan(thirds, 2U) == 2 * rank);
  const cg::coalesced_group quad = cg::tiled_partition(thirds, 4);
  EXPECT(quad.thread_rank() == rank % 4 && quad.size() == (rank < 8 ? 4 : size - 8));

  const cg::coalesced_group side = cg::binary_partition(warp, lane < 5);
  EXPECT(side.size() == (lane < 5 ? 5 : 27) && side.meta_group_rank() == (lane < 5 ? 1 : 0));

  if (lane % 2) {
    const cg::coalesced_group odd = cg::coalesced_threads();
    EXPECT(odd.size() == 16 && odd.thread_rank() == lane / 2);
    EXPECT(odd.shfl(lane, 0) == 1);
  }
}

int main() {
  require_device();
  accLaunch(block_group)(dim3(2, 2), dim3(5, 4, 3))();
  KERNEL_PASSED();
  accLaunch(tiles)(3, 256)();
  KERNEL_PASSED();
  accLaunch(partitions)(2, 64)();
  KERNEL_PASSED();
  return check_status();
}
