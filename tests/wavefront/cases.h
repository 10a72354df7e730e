// Warp calls, groups and collectives, where a wavefront of 64 lanes would show. Each thread notes
// what it gets, and the runs of reference.cu and model.cpp must print the same.
#pragma once

#include <cstdio>
#include <initializer_list>

namespace groups = acc::groups;

struct Row {
  unsigned count;
  long long values[64];
  template <class... Value> void note(Value... value) {
    ((values[count++] = static_cast<long long>(value)), ...);
  }
};
using Results = Row[256];

inline unsigned rank() { return threadIdx.y * blockDim.x + threadIdx.x; }
inline int mixed() { return static_cast<int>(rank() * 2654435761U >> 20) - 2000; }

inline void shuffles(Row &row) {
  row.note(warpSize);
  for (const int width : {32, 16, 2}) {
    row.note(__shfl_sync(~0U, mixed(), 37, width));
    row.note(__shfl_up_sync(~0U, mixed(), 3, width));
    row.note(__shfl_down_sync(~0U, mixed() * 1e9, 9, width));
    row.note(__shfl_xor_sync(~0U, static_cast<long long>(rank()) << 40, 17, width));
  }
  row.note(__shfl_down(mixed(), 16));
  row.note(__shfl_xor_sync(~0U, mixed(), 32));
}

inline void votes(Row &row) {
  row.note(__activemask());
  row.note(__ballot_sync(~0U, mixed() & 1));
  row.note(__any_sync(~0U, rank() == 40));
  row.note(__all_sync(~0U, rank() != 3));
  row.note(__uni_sync(~0U, rank() < 32));
  row.note(__ballot(mixed() > 0));
  row.note(__syncthreads_count(mixed() > 0));
  int same = 0;
  row.note(__match_any_sync(~0U, mixed() & 3));
  row.note(__match_any_sync(~0U, static_cast<unsigned long long>(rank() % 3) << 33));
  row.note(__match_all_sync(~0U, rank() / 32, &same));
  row.note(same);
  row.note(__reduce_add_sync(~0U, mixed()));
  row.note(__reduce_min_sync(~0U, mixed()));
  row.note(__reduce_xor_sync(~0U, rank() * rank()));
}

// The two warps of a wavefront have different masks, or are in different branches, or have
// returned.
inline void divergence(Row &row) {
  const bool takes_part = mixed() % 3 == 0;
  const unsigned mask = __ballot_sync(~0U, takes_part);
  if (takes_part) {
    row.note(__activemask());
    row.note(__reduce_max_sync(mask, mixed()));
    row.note(__shfl_sync(mask, mixed(), __builtin_ctz(mask)));
    row.note(__match_any_sync(mask, mixed() & 1));
  }
  const unsigned side = rank() % 32 < 16 ? 0xffff : 0xffff0000;
  row.note(__ballot_sync(side, true));
  row.note(__reduce_or_sync(side, 1U << rank() % 29));
  if (rank() / 32 % 2)
    row.note(__shfl_sync(~0U, mixed(), 0));
  else
    row.note(__ballot_sync(~0U, mixed() > 0));
  for (unsigned round = 0; round <= rank() / 32; ++round)
    row.note(__shfl_xor_sync(~0U, mixed(), 1));
  if (rank() % 32 >= 20 || rank() / 32 == 2) return;
  row.note(__ballot_sync(~0U, true));
  row.note(__reduce_add_sync(0xfffff, 1));
}

template <unsigned size> void tile(Row &row) {
  const auto part = groups::tiled_partition<size>(groups::this_thread_block());
  row.note(part.thread_rank(), part.meta_group_rank());
  row.note(part.shfl(mixed(), size - 1));
  row.note(part.any(rank() == 70));
  row.note(groups::reduce(part, mixed(), groups::plus<int>()));
  row.note(groups::inclusive_scan(part, mixed()));
  row.note(groups::exclusive_scan(part, mixed()));
  if constexpr (size <= 32) {
    row.note(part.ballot(mixed() & 1));
    row.note(part.shfl_down(mixed(), 3));
  }
}

inline void coalesced(Row &row) {
  if (mixed() % 5 == 0) return;
  const auto group = groups::coalesced_threads();
  row.note(group.size(), group.thread_rank());
  row.note(group.shfl_up(mixed(), 2));
  row.note(groups::reduce(group, mixed(), groups::greater<int>()));
  const auto same = groups::labeled_partition(group, mixed() & 3);
  row.note(same.size(), same.meta_group_rank());
  row.note(groups::inclusive_scan(same, mixed()));
  row.note(groups::binary_partition(group, mixed() > 0).size());
  if (rank() > 0) row.note(__syncthreads_count(mixed() > 0));
}

template <int size> void warp_collectives(Row &row) {
  typename acc::WarpReduce<int, size>::TempStorage for_sums;
  typename acc::WarpScan<int, size>::TempStorage for_scans;
  row.note(acc::WarpReduce<int, size>(for_sums).Sum(mixed()));
  row.note(acc::WarpReduce<int, size>(for_sums).HeadSegmentedSum(mixed(), rank() % 5 == 0));
  int before = 0, total = 0;
  acc::WarpScan<int, size>(for_scans).ExclusiveSum(mixed(), before, total);
  row.note(before, total);
}

// Only the order of its operands tells this result from another.
struct Later {
  int operator()(int earlier, int later) const { return later % 7 ? earlier : later; }
};

template <int width, int height> void block_collectives(Row &row) {
  using Reduce = acc::BlockReduce<float, width, acc::BLOCK_REDUCE_WARP_REDUCTIONS, height>;
  using Scan = acc::BlockScan<int, width, acc::BLOCK_SCAN_RAKING, height>;
  const float sum = Reduce().Sum(static_cast<float>(mixed()) / 7);
  const float first_sum = Reduce().Sum(static_cast<float>(mixed()) / 7, 37);
  if (rank() == 0) row.note(sum * 1e9, first_sum * 1e9);
  int scanned = 0, total = 0;
  Scan().ExclusiveSum(mixed(), scanned, total);
  row.note(scanned, total);
  __syncthreads();
  Scan().InclusiveScan(mixed(), scanned, Later());
  row.note(scanned);
}

struct Case {
  const char *name;
  void (*function)(Row &);
  dim3 shape;
};

constexpr Case cases[] = {{"shuffles", shuffles, {128}},
                          {"shuffles in a square", shuffles, {8, 12}},
                          {"votes", votes, {128}},
                          {"votes in a short warp", votes, {50}},
                          {"divergence", divergence, {128}},
                          {"tiles of 4", tile<4>, {128}},
                          {"tiles of 32", tile<32>, {16, 6}},
                          {"tiles of 64", tile<64>, {192}},
                          {"tiles of 128", tile<128>, {256}},
                          {"coalesced", coalesced, {100}},
                          {"warps of 32", warp_collectives<32>, {128}},
                          {"warps of 8", warp_collectives<8>, {64}},
                          {"block of 128", block_collectives<128, 1>, {128}},
                          {"block of 70", block_collectives<10, 7>, {10, 7}}};

inline unsigned size_of(const Case &chosen) { return chosen.shape.x * chosen.shape.y; }

inline void print(const Case &chosen, const Row *rows) {
  for (unsigned thread = 0; thread < size_of(chosen); ++thread) {
    std::printf("%s, thread %u:", chosen.name, thread);
    for (unsigned i = 0; i < rows[thread].count; ++i) std::printf(" %lld", rows[thread].values[i]);
    std::puts("");
  }
}
