// Collectives that rearrange the items of a block or a warp, and the types beside them.
#include <acc/collectives/allocator.h>
#include <acc/collectives/arg_index_input_iterator.h>
#include <acc/collectives/block_discontinuity.h>
#include <acc/collectives/block_exchange.h>
#include <acc/collectives/block_histogram.h>
#include <acc/collectives/block_load.h>
#include <acc/collectives/block_merge_sort.h>
#include <acc/collectives/block_radix_sort.h>
#include <acc/collectives/block_run_length_decode.h>
#include <acc/collectives/block_shuffle.h>
#include <acc/collectives/block_store.h>
#include <acc/collectives/cache_modified_input_iterator.h>
#include <acc/collectives/cache_modified_output_iterator.h>
#include <acc/collectives/warp_exchange.h>
#include <acc/collectives/warp_load.h>
#include <acc/collectives/warp_merge_sort.h>
#include <acc/collectives/warp_store.h>

#include "device_cases.h"

enum { width = 16, height = 4, threads = width * height, each = 3, tile = threads * each };
__device__ int block_rank() { return static_cast<int>(threadIdx.y * width + threadIdx.x); }

struct Less {
  __device__ bool operator()(int a, int b) const { return a < b; }
};

// Keys with many repeats, in no order.
__device__ int key_at(int place) { return place * 37 % 23 - 11; }

// Where a stable sort of the first `count` keys puts the one at `place`.
template <class Order> __device__ int sorted_place(int place, int count, Order order) {
  int before = 0;
  for (int other = 0; other < count; ++other) {
    const int difference = order(key_at(other)) - order(key_at(place));
    before += difference < 0 || (difference == 0 && other < place);
  }
  return before;
}

__device__ void deal(int rank, int (&keys)[each], int (&places)[each]) {
  for (int i = 0; i < each; ++i) places[i] = rank * each + i, keys[i] = key_at(places[i]);
}

__global__ void block_sorts(Cases *cases, int) {
  using Radix = acc::BlockRadixSort<int, width, each, int, 4, true, acc::BLOCK_SCAN_WARP_SCANS,
                                    accSharedMemBankSizeFourByte, height>;
  using Merge = acc::BlockMergeSort<int, width, each, int, height>;
  __shared__ Radix::TempStorage radix;
  __shared__ Merge::TempStorage merge;
  const int rank = block_rank();
  int keys[each], places[each];

  deal(rank, keys, places);
  Radix(radix).Sort(keys, places);
  for (int i = 0; i < each; ++i)
    CASE(keys[i], key_at(places[i])),
        CASE(sorted_place(places[i], tile, [](int key) { return key; }), rank * each + i);
  __syncthreads();

  deal(rank, keys, places);
  Radix(radix).SortDescendingBlockedToStriped(keys, places, 1, 3);
  for (int i = 0; i < each; ++i)
    CASE(sorted_place(places[i], tile, [](int key) { return -(key & 6); }), i * threads + rank);

  deal(rank, keys, places);
  Merge(merge).StableSort(keys, places, Less(), 100, 99);
  for (int i = 0; i < each && rank * each + i < 100; ++i)
    CASE(keys[i], key_at(places[i])),
        CASE(sorted_place(places[i], 100, [](int key) { return key; }), rank * each + i);
}

// A block that ends partway through a warp, and whose runs do not pair up.
__global__ void odd_block_sort(Cases *cases, int) {
  const int rank = static_cast<int>(threadIdx.x);
  float keys[] = {static_cast<float>(rank * 7 % 45 - 20)};
  acc::BlockRadixSort<float, 45, 1>().Sort(keys);
  CASE(keys[0], rank - 20);
}

__global__ void block_exchanges(Cases *cases, int) {
  using Exchange = acc::BlockExchange<int, width, each, false, height>;
  __shared__ Exchange::TempStorage storage[5];
  const int rank = block_rank(), first = rank * each;
  int items[] = {first, first + 1, first + 2};
  Exchange(storage[0]).BlockedToStriped(items);
  CASE(items[2], 2 * threads + rank);
  Exchange(storage[1]).StripedToBlocked(items, items);
  CASE(items[2], first + 2);
  Exchange(storage[2]).BlockedToWarpStriped(items);
  CASE(items[1], (rank - rank % 32) * each + 32 + rank % 32);
  Exchange(storage[3]).WarpStripedToBlocked(items);
  int reversed[] = {tile - 1 - first, tile - 2 - first, tile - 3 - first};
  Exchange(storage[4]).ScatterToBlocked(items, reversed);
  CASE(items[1], tile - 2 - first);

  using Shuffle = acc::BlockShuffle<int, width, height>;
  __shared__ Shuffle::TempStorage shuffles[4];
  int value = -1, edge = 0, row[] = {first, first + 1, first + 2};
  Shuffle(shuffles[0]).Offset(rank, value, -5);
  CASE(value, rank < 5 ? -1 : rank - 5);
  Shuffle(shuffles[1]).Rotate(rank, value, 9);
  CASE(value, (rank + 9) % threads);
  Shuffle(shuffles[2]).Down(row, items, edge);
  CASE(items[0], first + 1), CASE(edge, 0);
  if (rank + 1 < threads) CASE(items[2], first + 3);
  Shuffle(shuffles[3]).Up(row, row, edge);
  CASE(row[0], max(first - 1, 0)), CASE(row[2], first + 1), CASE(edge, tile - 1);

  __shared__ int memory[tile];
  int own[] = {rank, rank + threads, rank + 2 * threads};
  acc::StoreDirectStriped<threads>(rank, memory, own);
  __syncthreads();
  acc::LoadDirectWarpStriped(rank, memory, own, 100, -1);
  const int place = rank / 32 * 32 * each + rank % 32;
  CASE(own[0], place < 100 ? place : -1);
}

struct Differs {
  __device__ bool operator()(int a, int b) const { return a != b; }
};
struct AtSeven {
  __device__ bool operator()(int, int, int place) const { return place % 7 == 0; }
};

__global__ void block_runs(Cases *cases, int) {
  using Flags = acc::BlockDiscontinuity<int, width, height>;
  __shared__ Flags::TempStorage storage[2];
  const int rank = block_rank(), first = rank * each;
  int items[] = {first / 4, (first + 1) / 4, (first + 2) / 4}, heads[each], tails[each];
  Flags(storage[0]).FlagHeadsAndTails(heads, 0, tails, items, Differs());
  for (int i = 0; i < each; ++i)
    CASE(heads[i], first + i > 0 && (first + i) % 4 == 0), CASE(tails[i], (first + i) % 4 == 3);
  Flags(storage[1]).FlagHeadsAndTails(heads, tails, 0, items, AtSeven());
  for (int i = 0; i < each; ++i)
    CASE(heads[i], (first + i) % 7 == 0), CASE(tails[i], (first + i) % 7 == 6);

  __shared__ unsigned int counts[2][tile / 4];
  acc::BlockHistogram<int, width, each, tile / 4, acc::BLOCK_HISTO_SORT, height>().Histogram(
      items, counts[0]);
  acc::BlockHistogram<int, width, each, tile / 4, acc::BLOCK_HISTO_ATOMIC, height> atomic;
  atomic.Histogram(items, counts[1]);
  atomic.Composite(items, counts[1]);
  __syncthreads();
  CASE(counts[0][rank % 48], 4), CASE(counts[1][rank % 48], 8);

  // Runs of five, and then empty ones.
  using Decode = acc::BlockRunLengthDecode<int, width, 1, each, unsigned int, height>;
  __shared__ Decode::TempStorage runs;
  int values[] = {-rank - 1}, lengths[] = {rank < 50 ? 5 : 0}, total = 0, places[each];
  Decode decode(runs, values, lengths, total);
  decode.RunLengthDecode(items, places, 10);
  const int run = (first + 11) / 5;
  CASE(total, 250), CASE(items[1], -run - 1), CASE(places[1], (first + 11) % 5);
}

__global__ void warps(Cases *cases, int) {
  enum { lanes = 8, teams = threads / lanes };
  using Sort = acc::WarpMergeSort<int, each, lanes, int>;
  using Exchange = acc::WarpExchange<int, each, lanes>;
  using Shuffles = acc::WarpExchange<int, lanes, lanes, acc::WARP_EXCHANGE_SHUFFLE>;
  using Load = acc::WarpLoad<int, each, acc::WARP_LOAD_TRANSPOSE, lanes>;
  using Store = acc::WarpStore<int, each, acc::WARP_STORE_STRIPED, lanes>;
  __shared__ struct {
    Sort::TempStorage sort;
    Exchange::TempStorage exchange;
    Shuffles::TempStorage shuffles;
    Load::TempStorage load;
    Store::TempStorage store;
    int memory[lanes * each];
  } all[teams];
  const int lane = block_rank() % lanes;
  auto &own = all[block_rank() / lanes];

  int keys[each], places[each];
  deal(lane, keys, places);
  Sort(own.sort).StableSort(keys, places, Less());
  for (int i = 0; i < each; ++i)
    CASE(sorted_place(places[i], lanes * each, [](int key) { return key; }), lane * each + i);

  deal(lane, keys, places);
  Exchange(own.exchange).BlockedToStriped(places, places);
  CASE(places[2], 2 * lanes + lane);
  Store(own.store).Store(own.memory, places);
  __syncwarp();
  Load(own.load).Load(own.memory, places, 20, -1);
  CASE(places[2], lane < 6 ? lane * each + 2 : -1);

  int square[lanes];
  for (int i = 0; i < lanes; ++i) square[i] = lane * lanes + i;
  Shuffles(own.shuffles).BlockedToStriped(square, square);
  CASE(square[5], 5 * lanes + lane);
}

__device__ int numbers[4];

__global__ void iterators_and_traits(Cases *cases, int) {
  acc::CacheModifiedOutputIterator<acc::STORE_CG, int> output(numbers);
  for (int i = 0; i < 4; ++i) *output++ = 10 * i;
  using Input = acc::CacheModifiedInputIterator<acc::LOAD_CG, int>;
  const Input input(numbers);
  CASE(input[3], 30), CASE((input + 3) - input, 3);
  auto pairs = acc::ArgIndexInputIterator<Input>(input) + 1;
  CASE(pairs[1].key, 2), CASE(pairs[1].value, 20);
  pairs.normalize();
  CASE((*pairs).key, 0), CASE((*pairs).value, 10);

  using Real = acc::Traits<const float>;
  CASE(Real::TwiddleIn(0x80000001), 0x7ffffffe), CASE(Real::TwiddleOut(0x80000001), 1);
  CASE(acc::NumericTraits<short>::TwiddleIn(1), 0x8001);
  static_assert(Real::LOWEST_KEY == ~0U && acc::Traits<int>::MAX_KEY == 0x7fffffff);
  static_assert(std::is_same_v<acc::Traits<long>::UnsignedBits, unsigned long>);
  static_assert(acc::Log2<8>::VALUE == 3 && acc::Log2<9>::VALUE == 4);
  static_assert(acc::PowerOfTwo<8>::VALUE && !acc::PowerOfTwo<6>::VALUE);
}

static void caching_allocator() {
  acc::CachingDeviceAllocator allocator;
  void *first = nullptr, *second = nullptr, *large = nullptr;
  CHECK_OK(allocator.DeviceAllocate(&first, 600));
  CHECK_EQ(allocator.cached_bytes[0].live, 4096);
  CHECK_OK(allocator.DeviceFree(first));
  CHECK_OK(allocator.DeviceAllocate(&second, 4096));
  CHECK(second == first);
  CHECK_OK(allocator.DeviceAllocate(&large, (2 << 20) + 1));
  CHECK_OK(allocator.DeviceFree(large));
  CHECK_OK(allocator.DeviceFree(second));
  CHECK_EQ(allocator.cached_bytes[0].free, 4096);
  CHECK_OK(allocator.FreeAllCached());
  CHECK_EQ(allocator.cached_bytes[0].free, 0);
}

int main() {
  require_device();
  for (const auto kernel : {block_sorts, block_exchanges, block_runs, warps})
    run_cases(kernel, dim3(width, height), 2);
  run_cases(odd_block_sort, 45);
  run_cases(iterators_and_traits);
  caching_allocator();
  return check_status();
}
