// The C++ side of the host API: typed pointers, symbols, kernel attributes and faults.
#include "check.h"

#include <acc/nvtx.h>

__constant__ int weights[4] = {1, 2, 3, 4};
__device__ volatile int total;

__global__ void add_weights() { total = weights[0] + weights[1] + weights[2] + weights[3]; }

template <class Number> __global__ void fill(Number *out, Number value) { *out = value; }

__global__ void stop() { __trap(); }

static void test_typed_pointers() {
  const float *constant = nullptr;
  int *managed = nullptr, *pinned = nullptr;
  double *pooled = nullptr;
  accEvent_t event = nullptr;
  accError_t (*plain)(void **, size_t) = accMalloc;
  CHECK_FAILS(plain(nullptr, 1), accErrorInvalidValue);
  CHECK_OK(accMalloc(&constant, 4));
  CHECK_OK(accMallocManaged(&managed, 4));
  CHECK_OK(accMallocHost(&pinned, 4, accHostAllocMapped));
  CHECK_OK(accMallocAsync(&pooled, 8, nullptr));
  CHECK_OK(accEventCreate(&event, accEventDisableTiming));

  CHECK_OK(accMemAdvise(managed, 4, accMemAdviseSetAccessedBy, accCpuDeviceId));
  CHECK_OK(accMemPrefetchAsync(managed, 4, 0));
  accLaunch(fill<int>)(1, 1)(managed, 7);
  CHECK_OK(accMemcpyAsync(pinned, managed, 4, accMemcpyDefault));
  CHECK_OK(accEventRecord(event));
  CHECK_OK(accEventSynchronize(event));
  CHECK_EQ(*pinned, 7);
}

static void test_symbols() {
  const int patch[2] = {30, 40};
  int back = 0;
  size_t size = 0;
  void *address = nullptr;
  CHECK_OK(accMemcpyToSymbol(weights, patch, sizeof patch, 2 * sizeof(int)));
  accLaunch(add_weights)(1, 1)();
  CHECK_OK(accMemcpyFromSymbol(&back, total, sizeof back));
  CHECK_EQ(back, 73);
  CHECK_OK(accMemcpyFromSymbol(&back, (const void *)weights, sizeof back, sizeof(int)));
  CHECK_EQ(back, 2);
  CHECK_OK(accGetSymbolSize(&size, weights));
  CHECK_EQ(size, 4 * sizeof(int));
  CHECK_OK(accGetSymbolAddress(&address, weights));
  CHECK_OK(accMemcpy(&back, address, sizeof back, accMemcpyDeviceToHost));
  CHECK_EQ(back, 1);

  CHECK_FAILS(accMemcpyToSymbol(weights, patch, sizeof patch, 3 * sizeof(int)),
              accErrorInvalidValue);
  CHECK_FAILS(accMemcpyToSymbol(&weights, patch, sizeof patch), accErrorInvalidSymbol);
  CHECK_FAILS(accMemcpyToSymbol("weights", patch, sizeof patch), accErrorInvalidSymbol);
  CHECK_FAILS(accMemcpyToSymbol(back, patch, sizeof back), accErrorInvalidSymbol);
  CHECK_FAILS(accMemcpyToSymbol(weights, patch, 4, 0, accMemcpyDeviceToHost),
              accErrorInvalidMemcpyDirection);
}

static void test_kernel_attributes() {
  accFuncAttributes attributes = {};
  const int large = 60 * 1024;
  accLaunch(add_weights)(1, 1, large)();
  CHECK(accGetLastError() != accSuccess);
  CHECK_OK(accFuncSetAttribute(add_weights, accFuncAttributeMaxDynamicSharedMemorySize, large));
  CHECK_OK(accFuncGetAttributes(&attributes, add_weights));
  CHECK_EQ(attributes.maxDynamicSharedSizeBytes, large);
  accLaunch(add_weights)(1, 1, large)();
  CHECK_OK(accGetLastError());
  CHECK_FAILS(accFuncSetAttribute(add_weights, accFuncAttributeMaxDynamicSharedMemorySize, 1 << 20),
              accErrorInvalidValue);
  // On a GPU this lowers the kernel's occupancy, so it is not the one of test_occupancy.
  CHECK_OK(accFuncSetCacheConfig(add_weights, accFuncCachePreferL1));
}

static void test_occupancy() {
  accDeviceProp properties = {};
  int blocks = 0, grid = 0, block = 0;
  CHECK_OK(accGetDeviceProperties(&properties, 0));
  CHECK_OK(accOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, fill<int>, 256, 0));
  CHECK_EQ(blocks * 256, properties.maxThreadsPerMultiProcessor);
  CHECK_OK(accOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, fill<int>, 32, (size_t)40 << 10));
  CHECK_EQ(blocks, properties.sharedMemPerMultiprocessor / ((size_t)41 << 10));
  CHECK_OK(accOccupancyMaxPotentialBlockSize(&grid, &block, fill<int>, 0, 256));
  CHECK_EQ(block, 256);
  CHECK_EQ(grid * block, properties.multiProcessorCount * properties.maxThreadsPerMultiProcessor);
}

// No profiler is attached, so nothing counts the depth.
static void test_ranges() {
  acctxEventAttributes_t event = {};
  event.version = ACCTX_VERSION;
  event.size = ACCTX_EVENT_ATTRIB_STRUCT_SIZE;
  event.messageType = ACCTX_MESSAGE_TYPE_ASCII;
  event.message.ascii = "inner";
  const int untracked = -2;
  CHECK_EQ(ACCTX_NO_PUSH_POP_TRACKING, untracked);
  CHECK_EQ(acctxRangePushA("outer"), untracked);
  CHECK_EQ(acctxRangePushEx(&event), untracked);
  CHECK_EQ(acctxRangePop(), untracked);
  CHECK_EQ(acctxRangePop(), untracked);
}

// A fault disables the device: every later call reports it, and reading it does not clear it.
static void test_fault() {
  void *memory = nullptr;
  accLaunch(stop)(1, 1)();
  const accError_t fault = accDeviceSynchronize();
  CHECK(fault != accSuccess);
  CHECK_EQ(accGetLastError(), fault);
  CHECK_EQ(accMalloc(&memory, 1), fault);
#ifdef ACC_BACKEND_CPU // After some faults, CUDA needs a new process.
  CHECK_OK(accDeviceReset());
  CHECK_OK(accGetLastError());
  CHECK_OK(accMalloc(&memory, 1));
#endif
}

// On the CPU the API also works before main and after it.
#ifdef ACC_BACKEND_CPU
static struct Lifelong {
  accError_t status;
  Lifelong() noexcept : status(round_trip()) {}
  ~Lifelong() {
    if (status != accSuccess || round_trip() != accSuccess) _Exit(1);
  }
  static accError_t round_trip() noexcept {
    int *memory = nullptr;
    accMalloc(&memory, sizeof *memory);
    accLaunch(fill<int>)(4, 1)(memory, 1);
    accFree(memory);
    return accGetLastError();
  }
} lifelong;
#endif

int main() {
  require_device();
  test_typed_pointers();
  test_symbols();
  test_kernel_attributes();
  test_occupancy();
  test_ranges();
  test_fault();
  return check_status();
}
