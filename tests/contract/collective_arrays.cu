// Device-wide sorts, segmented forms, histograms, runs, partitions and merges, and libcu++'s
// iterators as their arguments.
// HIP: hipcub
#include <acc/collectives.h>
#include <acc/cxx/iterator.h>
#include <acc/cxx/std/array.h>

#include "device_wide.h"

#if !defined(ACC_BACKEND_CUDA) || __has_include(<cuda/iterator>)
#define HAS_ITERATORS
#endif
#if !defined(ACC_BACKEND_HIP) || __has_include(<hipcub/device/device_merge.hpp>)
#define HAS_MERGE
#endif

using Ints = Array<int>;
static std::vector<int> unset(size_t count) { return std::vector<int>(count, -1); }

struct ByTens {
  __host__ __device__ bool operator()(int a, int b) const { return a / 10 < b / 10; }
};
struct Below {
  int limit;
  __host__ __device__ bool operator()(int value) const { return value < limit; }
};

// The second segment is empty, and item 3 is in none.
static void segments() {
  Ints keys({5, -2, 5, 100, 7, 9, 8}), places({0, 1, 2, 3, 4, 5, 6});
  Ints begins({0, 3, 4}), ends({3, 3, 7}), sorted(unset(7)), order(unset(7));
  CALL_TWICE(acc::DeviceSegmentedSort::StableSortPairsDescending, keys.data, sorted.data,
             places.data, order.data, 7, 3, begins.data, ends.data);
  CHECK(sorted.starts_with({5, 5, -2, -1, 9, 8, 7}) && order.starts_with({0, 2, 1, -1, 5, 6, 4}));

  Ints results(unset(3));
  CALL_TWICE(acc::DeviceSegmentedReduce::Sum, keys.data, results.data, 3, begins.data, ends.data);
  CHECK(results.starts_with({8, 0, 24}));
  Array<acc::KeyValuePair<int, int>> best({{0, 0}, {0, 0}, {0, 0}});
  CALL_TWICE(acc::DeviceSegmentedReduce::ArgMax, keys.data, best.data, 3, begins.data, ends.data);
  CHECK(best.data[0].key == 0 && best.data[2].key == 1 && best.data[2].value == 9);
  CHECK(best.data[1].key == 1 && best.data[1].value == INT_MIN);

  acc::DoubleBuffer<int> both(keys.data, sorted.data);
  CALL_TWICE(acc::DeviceSegmentedRadixSort::SortKeys, both, 7, 3, begins.data, ends.data, 0, 2);
  CHECK(both.Current()[2] == -2 && both.Current()[4] == 8 && both.Current()[6] == 7);
}

static void merges() {
  Ints keys({31, 12, 30, 11, 25}), places({0, 1, 2, 3, 4});
  CALL_TWICE(acc::DeviceMergeSort::StableSortPairs, keys.data, places.data, 5, ByTens());
  CHECK(keys.starts_with({12, 11, 25, 31, 30}) && places.starts_with({1, 3, 4, 0, 2}));
#ifdef HAS_MERGE
  Ints odd({1, 5, 9}), even({2, 4}), merged(unset(5));
  CALL_TWICE(acc::DeviceMerge::MergeKeys, odd.data, 3, even.data, 2, merged.data);
  CHECK(merged.starts_with({1, 2, 4, 5, 9}));
#endif
}

static void runs_and_parts() {
  Ints input({4, 4, 1, 7, 7, 7, 2}), first(unset(7)), second(unset(7)), third(unset(7));
  Ints counts(unset(2));
  CALL_TWICE(acc::DeviceRunLengthEncode::Encode, input.data, first.data, second.data, counts.data,
             7);
  CHECK(first.starts_with({4, 1, 7, 2}) && second.starts_with({2, 1, 3, 1}) && *counts.data == 4);
  CALL_TWICE(acc::DeviceRunLengthEncode::NonTrivialRuns, input.data, first.data, second.data,
             counts.data, 7);
  CHECK(first.starts_with({0, 3}) && second.starts_with({2, 3}) && *counts.data == 2);

  CALL_TWICE(acc::DevicePartition::If, input.data, first.data, counts.data, 7, Below{3});
  CHECK(first.starts_with({1, 2, 7, 7, 7, 4, 4}) && *counts.data == 2);
  CALL_TWICE(acc::DevicePartition::If, input.data, first.data, second.data, third.data, counts.data,
             7, Below{2}, Below{5});
  CHECK(first.starts_with({1}) && second.starts_with({4, 4, 2}) && third.starts_with({7, 7, 7}));
  CHECK(counts.starts_with({1, 3}));

  CALL_TWICE(acc::DeviceScan::ExclusiveSumByKey, input.data, input.data, first.data, 7);
  CHECK(first.starts_with({0, 4, 0, 0, 7, 14, 0}));
  CALL_TWICE(acc::DeviceAdjacentDifference::SubtractLeft, input.data, 7);
  CHECK(input.starts_with({4, 0, -3, 6, 0, 0, -5}));
}

static void histograms() {
  Ints samples({0, 9, 10, 29, 30, -1, 15, 15}), bins(unset(3)), others(unset(3));
  CALL_TWICE(acc::DeviceHistogram::HistogramEven, samples.data, bins.data, 4, 0, 30, 8);
  CHECK(bins.starts_with({2, 3, 1}));

  // Two rows of two pixels, with two channels.
  Ints levels({-1, 10, 16, 30});
  const acc::cxx::std::array<int *, 2> counters = {bins.data, others.data};
  const acc::cxx::std::array<int, 2> level_counts = {4, 3};
  const acc::cxx::std::array<const int *, 2> all_levels = {levels.data, levels.data};
  CALL_TWICE((acc::DeviceHistogram::MultiHistogramRange<2, 2>), samples.data, counters,
             level_counts, all_levels, 2, 2, 4 * sizeof(int));
  CHECK(bins.starts_with({1, 2, 0}) && others.starts_with({2, 1, -1}));
}

#ifdef HAS_ITERATORS
struct Square {
  __host__ __device__ int operator()(int value) const { return value * value; }
};

static void iterators() {
  namespace cxx = acc::cxx;
  const auto rows = cxx::make_strided_iterator(cxx::make_counting_iterator(0), 3);
  const auto squares = cxx::make_transform_iterator(cxx::counting_iterator<int>(1), Square());
  CHECK(rows[2] == 6 && (rows + 5) - rows == 5 && rows < rows + 1 && *(2 + squares) == 9);
  Ints sums(unset(2)), runs(unset(1));
  CALL_TWICE(acc::DeviceSegmentedReduce::Sum, squares, sums.data, 2, rows, rows + 1);
  CHECK(sums.starts_with({14, 77}));
  CALL_TWICE(acc::DeviceRunLengthEncode::Encode, cxx::make_constant_iterator(7),
             cxx::make_discard_iterator(), sums.data, runs.data, 5);
  CHECK(sums.starts_with({5}) && runs.starts_with({1}));
}
#endif

// The offsets are read when the graph runs, not when it is captured.
static void captured() {
  Ints input({1, 2, 3}), offsets({0, 0}), sum(unset(1));
  accStream_t stream;
  accGraph_t graph;
  accGraphExec_t ready;
  size_t bytes = 0;
  void *storage = nullptr;
  CHECK_OK(accStreamCreate(&stream));
  const auto reduce = [&] {
    return acc::DeviceSegmentedReduce::Sum(storage, bytes, input.data, sum.data, 1, offsets.data,
                                           offsets.data + 1, stream);
  };
  CHECK_OK(reduce());
  CHECK_OK(accMalloc(&storage, bytes));
  CHECK_OK(accStreamBeginCapture(stream, accStreamCaptureModeGlobal));
  CHECK_OK(reduce());
  CHECK_OK(accStreamEndCapture(stream, &graph));
  CHECK_OK(accGraphInstantiateWithFlags(&ready, graph, 0));
  CHECK_EQ(*sum.data, -1);
  offsets.data[1] = 3;
  CHECK_OK(accGraphLaunch(ready, stream));
  CHECK_OK(accStreamSynchronize(stream));
  CHECK_EQ(*sum.data, 6);
  CHECK_OK(accGraphExecDestroy(ready));
  CHECK_OK(accGraphDestroy(graph));
  CHECK_OK(accStreamDestroy(stream));
  CHECK_OK(accFree(storage));
}

int main() {
  require_device();
  segments();
  merges();
  runs_and_parts();
  histograms();
#ifdef HAS_ITERATORS
  iterators();
#endif
  captured();
  return check_status();
}
