// What the runtime knows of each kernel and variable, and which launches it therefore refuses.
// Engine: compiled
#include "check.h"

enum { kTile = 10000, kSharedPerBlock = 48 * 1024 };

__device__ int table[3] = {1, 2, 3};
__constant__ double weights[5];
int of_host;

__global__ void __launch_bounds__(128) bounded(int *out) {
  __shared__ int tile[kTile];
  tile[threadIdx.x] = table[threadIdx.x % 3] + static_cast<int>(weights[threadIdx.x % 5]);
  __syncthreads();
  out[threadIdx.x] = tile[out[threadIdx.x]];
}

void check_attributes() {
  accFuncAttributes attributes;
  CHECK_OK(accFuncGetAttributes(&attributes, bounded));
  CHECK_EQ(attributes.maxThreadsPerBlock, 128);
  CHECK_EQ(attributes.sharedSizeBytes, kTile * sizeof(int));
  CHECK_EQ(attributes.maxDynamicSharedSizeBytes, kSharedPerBlock - kTile * sizeof(int));
  CHECK(attributes.constSizeBytes >= sizeof weights);

  accDeviceProp properties;
  int blocks = 0;
  CHECK_OK(accGetDeviceProperties(&properties, 0));
  CHECK_OK(accOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, bounded, 64, 0));
  CHECK_EQ(blocks, properties.sharedMemPerMultiprocessor /
                       (kTile * sizeof(int) + properties.reservedSharedMemPerBlock));
}

void check_refusals(int *out) {
  const size_t left = kSharedPerBlock - kTile * sizeof(int);
  accLaunch(bounded)(1, 129)(out);
  CHECK_EQ(accGetLastError(), accErrorInvalidValue);
  accLaunch(bounded)(1, 128, left + 1)(out);
  CHECK_EQ(accGetLastError(), accErrorInvalidValue);
  accLaunch(bounded)(1, 128, left)(out);
  CHECK_OK(accGetLastError());
  CHECK_OK(accDeviceSynchronize());
}

void check_variables() {
  int values[4] = {7, 8, 9};
  size_t bytes = 0;
  const void *symbol = table;
  CHECK_OK(accGetSymbolSize(&bytes, symbol));
  CHECK_EQ(bytes, sizeof table);
  CHECK_FAILS(accMemcpyToSymbol(symbol, values, sizeof values, 0, accMemcpyHostToDevice),
              accErrorInvalidValue);

  void *address;
  accPointerAttributes pointer;
  CHECK_OK(accGetSymbolAddress(&address, table));
  CHECK_OK(accPointerGetAttributes(&pointer, static_cast<int *>(address) + 1));
  CHECK_EQ(pointer.type, accMemoryTypeDevice);
  CHECK_OK(accPointerGetAttributes(&pointer, &of_host));
  CHECK_EQ(pointer.type, accMemoryTypeUnregistered);

  CHECK_OK(accMemcpyToSymbol(table, values, sizeof table));
  CHECK_OK(accDeviceReset());
  CHECK_OK(accMemcpyFromSymbol(values, table, sizeof table));
  CHECK_EQ(values[2], 3);
}

int main() {
  require_device();
  int *out;
  CHECK_OK(accMalloc(&out, 256 * sizeof *out));
  CHECK_OK(accMemset(out, 0, 256 * sizeof *out));
  check_attributes();
  check_refusals(out);
  check_variables();
  return check_status();
}
