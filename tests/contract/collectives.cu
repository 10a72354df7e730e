// Warp, block and device-wide collectives.
#include <acc/collectives.h>

#include <algorithm>
#include <vector>

#include "device_cases.h"
#include "device_wide.h"

// Joins two ranges only if the second follows the first, so it notices a wrong order.
struct Range {
  long long first, end;
};
struct Join {
  __host__ __device__ Range operator()(Range a, Range b) const {
    return {a.first, a.end == b.first ? b.end : -1};
  }
};
struct Minus {
  __device__ int operator()(int &a, int &b) const { return a - b; }
};
struct Running {
  int total;
  __device__ int operator()(int tile) { return (total += tile) - tile; }
};

__device__ int triangle(int n) { return n * (n + 1) / 2; }

// The blocks are 10 x 7, which ends partway through a warp.
enum { width = 10, height = 7, threads = width * height };
__device__ int block_rank() { return static_cast<int>(threadIdx.y * width + threadIdx.x); }

__global__ void block_reduce(Cases *cases, int) {
  using Ints = acc::BlockReduce<int, width, acc::BLOCK_REDUCE_WARP_REDUCTIONS, height>;
  using Ranges = acc::BlockReduce<Range, width, acc::BLOCK_REDUCE_RAKING, height>;
  __shared__ Ints::TempStorage storage[3];
  const int rank = block_rank();
  int items[] = {rank, 1};
  const int all = Ints(storage[0]).Sum(items), some = Ints(storage[1]).Sum(rank, 35);
  const int most = Ints(storage[2]).Reduce(rank % 50, acc::Max());
  const Range joined = Ranges().Reduce(Range{rank, rank + 1}, Join());
  if (rank == 0)
    CASE(all, triangle(threads)), CASE(some, triangle(34)), CASE(most, 49),
        CASE(joined.end, threads);
}

__global__ void block_scan(Cases *cases, int) {
  using Scan = acc::BlockScan<int, width, acc::BLOCK_SCAN_RAKING, height>;
  __shared__ Scan::TempStorage storage[4];
  const int rank = block_rank();
  int value = 0, total = 0, items[] = {2 * rank, 2 * rank + 1};
  Scan(storage[0]).InclusiveSum(rank, value);
  CASE(value, triangle(rank));
  Scan(storage[1]).ExclusiveSum(items, items, total);
  CASE(items[0], triangle(2 * rank - 1)), CASE(items[1], triangle(2 * rank));
  CASE(total, triangle(2 * threads - 1));
  Scan(storage[2]).ExclusiveScan(rank, value, 5, acc::Max(), total);
  CASE(value, max(5, rank - 1)), CASE(total, threads - 1);

  Running running{100};
  for (int tile = 0; tile < 2; ++tile) {
    Scan(storage[3]).ExclusiveSum(1, value, running);
    CASE(value, 100 + tile * threads + rank);
    __syncthreads();
  }
  Range range = {rank, rank + 1};
  acc::BlockScan<Range, width, acc::BLOCK_SCAN_WARP_SCANS, height>().InclusiveScan(range, range,
                                                                                   Join());
  CASE(range.first, 0), CASE(range.end, rank + 1);
}

__global__ void block_tiles(Cases *cases, int) {
  __shared__ int tile[2 * threads];
  const int rank = block_rank();
  int items[] = {rank, rank + threads};
  acc::BlockStore<int, width, 2, acc::BLOCK_STORE_STRIPED, height>().Store(tile, items);
  __syncthreads();
  acc::BlockLoad<int, width, 2, acc::BLOCK_LOAD_TRANSPOSE, height>().Load(tile, items, 101, -1);
  CASE(items[0], rank <= 50 ? 2 * rank : -1), CASE(items[1], rank < 50 ? 2 * rank + 1 : -1);

  using Difference = acc::BlockAdjacentDifference<int, width, height>;
  __shared__ Difference::TempStorage storage[3];
  int squares[] = {4 * rank * rank + 7, (2 * rank + 1) * (2 * rank + 1) + 7};
  Difference(storage[0]).SubtractRight(squares, items, Minus(), 0);
  CASE(items[0], -4 * rank - 1), CASE(items[1], rank == threads - 1 ? squares[1] : -4 * rank - 3);
  Difference(storage[1]).SubtractRightPartialTile(squares, items, Minus(), 4);
  CASE(items[0], rank < 2 ? -4 * rank - 1 : squares[0]), CASE(items[1], rank < 1 ? -3 : squares[1]);
  Difference(storage[2]).SubtractLeft(squares, squares, Minus());
  CASE(squares[0], rank == 0 ? 7 : 4 * rank - 1), CASE(squares[1], 4 * rank + 1);
}

template <int lanes> __global__ void warps(Cases *cases, int) {
  using Reduce = acc::WarpReduce<int, lanes>;
  using Scan = acc::WarpScan<int, lanes>;
  using Ranges = acc::WarpScan<Range, lanes>;
  __shared__ typename Reduce::TempStorage reduce[8][4];
  __shared__ typename Scan::TempStorage scan[8][2];
  __shared__ typename Ranges::TempStorage ranges[8];
  const int lane = static_cast<int>(threadIdx.x) % lanes,
            warp = static_cast<int>(threadIdx.x) / lanes;
  const int all = Reduce(reduce[warp][0]).Sum(lane + warp),
            some = Reduce(reduce[warp][1]).Sum(lane, 5);
  if (lane == 0) CASE(all, triangle(lanes - 1) + lanes * warp), CASE(some, 10);
  const int heads = Reduce(reduce[warp][2]).HeadSegmentedSum(1, lane % 3 == 0);
  const int tails = Reduce(reduce[warp][3]).TailSegmentedSum(1, lane % 3 == 2);
  if (lane % 3 == 0) CASE(heads, min(3, lanes - lane)), CASE(tails, heads);

  int before = 0, total = 0;
  Scan(scan[warp][0]).ExclusiveSum(lane, before, total);
  CASE(before, triangle(lane - 1)), CASE(total, triangle(lanes - 1));
  CASE(Scan(scan[warp][1]).Broadcast(lane + warp, 3), 3 + warp);
  Range range = {lane, lane + 1};
  Ranges(ranges[warp]).ExclusiveScan(range, range, Range{-4, 0}, Join());
  CASE(range.first, -4), CASE(range.end, lane);
}

#ifdef HAS_DEVICE_WIDE
static void device_reduce_and_scan() {
  // Added in one chain, these floats would be off by several per cent.
  const int count = 1 << 22;
  Array<float> tenths(std::vector<float>(count, 0.1f)), sum({0});
  CALL_TWICE(acc::DeviceReduce::Sum, tenths.data, sum.data, count);
  CHECK_NEAR(sum.data[0], 0.1 * count, 1);
  CALL_TWICE(acc::DeviceScan::InclusiveSum, tenths.data, count);
  CHECK_NEAR(tenths.data[count - 1], 0.1 * count, 50);

  Array<int> input({3, 3, -7, 9, 9, -7}), output({0, 0, 0, 0, 0, 0});
  Array<long long> index({0});
  CALL_TWICE(acc::DeviceReduce::ArgMin, input.data, output.data, index.data, 6);
  CHECK(output.starts_with({-7}) && index.starts_with({2}));
  CALL_TWICE(acc::DeviceReduce::Max, input.data, output.data, 0);
  CHECK(output.starts_with({INT_MIN}));
  CALL_TWICE(acc::DeviceScan::ExclusiveScan, input.data, output.data, acc::Max(), 1, 6);
  CHECK(output.starts_with({1, 3, 3, 3, 9, 9}));

  Array<int> keys({0, 0, 0, 0});
  CALL_TWICE(acc::DeviceReduce::ReduceByKey, input.data, keys.data, input.data, output.data,
             index.data, acc::Sum(), 6);
  CHECK(keys.starts_with({3, -7, 9, -7}) && output.starts_with({6, -7, 18, -7}) &&
        index.starts_with({4}));
}

static void device_select_and_sort() {
  Array<int> input({3, 3, -7, 9, 9, -7}), flags({0, 1, 1, 0, 0, 5}), output({0, 0, 0, 0, 0, 0}),
      kept({0});
  CALL_TWICE(acc::DeviceSelect::Flagged, input.data, flags.data, output.data, kept.data, 6);
  CHECK(output.starts_with({3, -7, -7}) && kept.starts_with({3}));
  CALL_TWICE(acc::DeviceSelect::Unique, input.data, output.data, kept.data, 6);
  CHECK(output.starts_with({3, -7, 9, -7}) && kept.starts_with({4}));

  CALL_TWICE(acc::DeviceRadixSort::SortKeys, input.data, output.data, 6);
  CHECK(output.starts_with({-7, -7, 3, 3, 9, 9}));
  CALL_TWICE(acc::DeviceRadixSort::SortKeys, input.data, output.data, 6, 1, 3);
  CHECK(output.starts_with({-7, 9, 9, -7, 3, 3}));

  Array<float> reals({-0.0f, 2, -1, 0, -3, 2}), spare({0, 0, 0, 0, 0, 0});
  Array<int> places({0, 1, 2, 3, 4, 5});
  acc::DoubleBuffer<float> keys(reals.data, spare.data);
  acc::DoubleBuffer<int> values(places.data, output.data);
  CALL_TWICE(acc::DeviceRadixSort::SortPairsDescending, keys, values, 6);
  const int expected[] = {1, 5, 0, 3, 2, 4};
  CHECK(std::equal(expected, expected + 6, values.Current()) && keys.Current()[5] == -3);
}
#endif

int main() {
  require_device();
  for (const auto kernel : {block_reduce, block_scan, block_tiles})
    run_cases(kernel, dim3(width, height), 3);
  run_cases(warps<32>, 64);
  run_cases(warps<8>, 64);
  run_cases(warps<7>, 7);
#ifdef HAS_DEVICE_WIDE
  device_reduce_and_scan();
  device_select_and_sort();
#endif
  return check_status();
}
