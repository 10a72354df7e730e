// Kernel attributes and occupancy. A kernel is only an address here, so its static shared memory is
// unknown, and occupancy is that of a kernel with few registers on compute capability 8.0.
#include "function.h"

#include "device.h"

#include <pthread.h>
#include <stdlib.h>

typedef struct Function {
  const void *kernel;
  int device;
  int shared_limit;
  int carveout;
  struct Function *next;
} Function;

static const Function defaults = {.shared_limit = DEVICE_SHARED_PER_BLOCK,
                                  .carveout = accSharedmemCarveoutDefault};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Function *functions; // Only the few that have an attribute set.

static Function *find_function(const void *kernel) {
  for (Function *function = functions; function; function = function->next)
    if (function->kernel == kernel && function->device == device_current()) return function;
  return NULL;
}

static Function *add_function(const void *kernel) {
  Function *function = malloc(sizeof *function);
  if (!function) return NULL;
  *function =
      (Function){kernel, device_current(), defaults.shared_limit, defaults.carveout, functions};
  functions = function;
  return function;
}

static Function read_function(const void *kernel) {
  pthread_mutex_lock(&lock);
  const Function *found = find_function(kernel);
  Function function = found ? *found : defaults;
  pthread_mutex_unlock(&lock);
  return function;
}

void function_restore(int device) {
  pthread_mutex_lock(&lock);
  for (Function **link = &functions; *link;) {
    Function *function = *link;
    if (function->device == device) {
      *link = function->next;
      free(function);
    } else {
      link = &function->next;
    }
  }
  pthread_mutex_unlock(&lock);
}

size_t function_dynamic_shared_limit(const void *kernel) {
  if (kernel) return (size_t)read_function(kernel).shared_limit;
  int most = defaults.shared_limit;
  pthread_mutex_lock(&lock);
  for (const Function *function = functions; function; function = function->next)
    if (function->device == device_current() && function->shared_limit > most)
      most = function->shared_limit;
  pthread_mutex_unlock(&lock);
  return (size_t)most;
}

static accError_t check_kernel(const void *kernel) {
  return kernel ? device_check_current() : accErrorInvalidDeviceFunction;
}

accError_t accFuncSetAttribute(const void *kernel, enum accFuncAttribute attribute, int value) {
  TRY(check_kernel(kernel));
  bool is_limit = attribute == accFuncAttributeMaxDynamicSharedMemorySize;
  if (is_limit)
    REQUIRE(value >= 0 && value <= DEVICE_SHARED_PER_BLOCK_OPT_IN, accErrorInvalidValue);
  else
    REQUIRE(attribute == accFuncAttributePreferredSharedMemoryCarveout &&
                value >= accSharedmemCarveoutDefault && value <= accSharedmemCarveoutMaxShared,
            accErrorInvalidValue);
  pthread_mutex_lock(&lock);
  Function *function = find_function(kernel);
  if (!function) function = add_function(kernel);
  if (function) *(is_limit ? &function->shared_limit : &function->carveout) = value;
  pthread_mutex_unlock(&lock);
  return function ? accSuccess : error_record(accErrorMemoryAllocation);
}

accError_t accFuncGetAttributes(struct accFuncAttributes *attributes, const void *kernel) {
  TRY(check_kernel(kernel));
  REQUIRE(attributes, accErrorInvalidValue);
  Function function = read_function(kernel);
  *attributes = (struct accFuncAttributes){
      .maxThreadsPerBlock = DEVICE_MAX_THREADS_PER_BLOCK,
      .numRegs = 32, // The most that still lets a multiprocessor fill.
      .ptxVersion = 80,
      .binaryVersion = 80,
      .maxDynamicSharedSizeBytes = function.shared_limit,
      .preferredShmemCarveout = function.carveout,
  };
  return accSuccess;
}

accError_t accFuncSetCacheConfig(const void *kernel, enum accFuncCache config) {
  REQUIRE((unsigned)config <= accFuncCachePreferEqual, accErrorInvalidValue);
  return error_record(check_kernel(kernel));
}

accError_t accFuncSetSharedMemConfig(const void *kernel, enum accSharedMemConfig config) {
  REQUIRE((unsigned)config <= accSharedMemBankSizeEightByte, accErrorInvalidValue);
  return error_record(check_kernel(kernel));
}

// ---- Occupancy ----

static int smaller(int a, int b) { return a < b ? a : b; }

accError_t accOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks, const void *kernel,
                                                                 int blockSize, size_t sharedBytes,
                                                                 unsigned flags) {
  TRY(check_kernel(kernel));
  REQUIRE(blocks && blockSize > 0 && flags <= accOccupancyDisableCachingOverride,
          accErrorInvalidValue);
  *blocks = 0;
  if (blockSize > DEVICE_MAX_THREADS_PER_BLOCK ||
      sharedBytes > function_dynamic_shared_limit(kernel))
    return accSuccess;
  int warps = (blockSize + DEVICE_WARP_SIZE - 1) / DEVICE_WARP_SIZE;
  int by_threads = DEVICE_THREADS_PER_PROCESSOR / DEVICE_WARP_SIZE / warps;
  int by_shared = DEVICE_SHARED_PER_PROCESSOR / ((int)sharedBytes + DEVICE_SHARED_RESERVED);
  *blocks = smaller(smaller(by_threads, by_shared), DEVICE_BLOCKS_PER_PROCESSOR);
  return accSuccess;
}

accError_t accOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *kernel,
                                                        int blockSize, size_t sharedBytes) {
  return accOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, kernel, blockSize,
                                                               sharedBytes, accOccupancyDefault);
}

accError_t accOccupancyAvailableDynamicSMemPerBlock(size_t *sharedBytes, const void *kernel,
                                                    int blocks, int blockSize) {
  int most = 0;
  TRY(accOccupancyMaxActiveBlocksPerMultiprocessor(&most, kernel, blockSize, 0));
  REQUIRE(sharedBytes && blocks > 0 && blocks <= most, accErrorInvalidValue);
  *sharedBytes = (size_t)smaller(DEVICE_SHARED_PER_PROCESSOR / blocks - DEVICE_SHARED_RESERVED,
                                 read_function(kernel).shared_limit);
  return accSuccess;
}
