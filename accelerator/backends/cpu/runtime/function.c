// Kernel attributes and occupancy, which is that of a kernel with few registers on compute
// capability 8.0. A kernel that a host compiler built is only an address, and seems to have no
// static shared memory and no launch bounds.
#include "function.h"

#include "device.h"
#include "module.h"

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

static const accCpuKernel *describe(const void *kernel) {
  static const accCpuKernel unknown;
  const accCpuKernel *known = module_find_kernel(module_resolve_kernel(kernel));
  return known ? known : &unknown;
}

static int static_shared(const void *kernel) { return (int)describe(kernel)->sharedBytes; }

static int max_threads(const void *kernel) {
  size_t bound = describe(kernel)->maxThreads;
  return bound && bound < DEVICE_MAX_THREADS_PER_BLOCK ? (int)bound : DEVICE_MAX_THREADS_PER_BLOCK;
}

static Function default_for(const void *kernel) {
  int left = defaults.shared_limit - static_shared(kernel);
  return (Function){module_resolve_kernel(kernel), device_current(), left > 0 ? left : 0,
                    defaults.carveout, functions};
}

static Function *find_function(const void *kernel) {
  kernel = module_resolve_kernel(kernel);
  for (Function *function = functions; function; function = function->next)
    if (function->kernel == kernel && function->device == device_current()) return function;
  return NULL;
}

static Function *add_function(const void *kernel) {
  Function *function = malloc(sizeof *function);
  if (!function) return NULL;
  *function = default_for(kernel);
  functions = function;
  return function;
}

static Function read_function(const void *kernel) {
  pthread_mutex_lock(&lock);
  const Function *found = find_function(kernel);
  Function function = found ? *found : default_for(kernel);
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
    REQUIRE(value >= 0 && value <= DEVICE_SHARED_PER_BLOCK_OPT_IN - static_shared(kernel),
            accErrorInvalidValue);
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
  const accCpuKernel *known = describe(kernel);
  *attributes = (struct accFuncAttributes){
      .sharedSizeBytes = known->sharedBytes,
      .constSizeBytes = known->module ? module_constant_bytes(known->module) : 0,
      .localSizeBytes = known->localBytes,
      .maxThreadsPerBlock = max_threads(kernel),
      .numRegs = 32, // The most that still lets a multiprocessor fill.
      .ptxVersion = settings_arch(),
      .binaryVersion = settings_arch(),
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

accError_t accGetFuncBySymbol(accFunction_t *function, const void *kernel) {
  TRY(check_kernel(kernel));
  REQUIRE(function, accErrorInvalidValue);
  REQUIRE(describe(kernel)->module, accErrorInvalidDeviceFunction);
  *function = (accFunction_t)describe(kernel)->address;
  return accSuccess;
}

accError_t accFuncGetParamInfo(const void *kernel, size_t index, size_t *offset, size_t *bytes) {
  TRY(check_kernel(kernel));
  const accCpuKernel *known = describe(kernel);
  REQUIRE(known->module, accErrorInvalidDeviceFunction);
  REQUIRE(offset && index < known->parameterCount, accErrorInvalidValue);
  *offset = known->parameters[index].offset;
  if (bytes) *bytes = known->parameters[index].bytes;
  return accSuccess;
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
  if (blockSize > max_threads(kernel) || sharedBytes > function_dynamic_shared_limit(kernel))
    return accSuccess;
  int warps = (blockSize + DEVICE_WARP_SIZE - 1) / DEVICE_WARP_SIZE;
  int by_threads = DEVICE_THREADS_PER_PROCESSOR / DEVICE_WARP_SIZE / warps;
  int by_shared = DEVICE_SHARED_PER_PROCESSOR /
                  ((int)sharedBytes + static_shared(kernel) + DEVICE_SHARED_RESERVED);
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
  int left = DEVICE_SHARED_PER_PROCESSOR / blocks - DEVICE_SHARED_RESERVED - static_shared(kernel);
  *sharedBytes = (size_t)smaller(left, read_function(kernel).shared_limit);
  return accSuccess;
}
