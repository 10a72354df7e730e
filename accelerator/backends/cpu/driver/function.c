// A function's handle is the kernel's address, so the runtime does the work.
#include "context.h"

#include <string.h>

enum { MOST_PARAMETER_BYTES = 32764, MOST_EXTRAS = 8, WARP_SIZE = 32 };

static ACCDRVresult check(ACCDRVfunction kernel) {
  return WHEN_STARTED(accGetFuncBySymbol(&(accFunction_t){0}, kernel));
}

ACCDRVresult accdrvFuncGetAttribute(int *value, ACCDRVfunction_attribute attribute,
                                    ACCDRVfunction kernel) {
  TRY(check(kernel));
  struct accFuncAttributes all = {0};
  TRY(RUNTIME(accFuncGetAttributes(&all, kernel)));
  const int values[] = {
      [ACCDRV_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK] = all.maxThreadsPerBlock,
      [ACCDRV_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES] = (int)all.sharedSizeBytes,
      [ACCDRV_FUNC_ATTRIBUTE_CONST_SIZE_BYTES] = (int)all.constSizeBytes,
      [ACCDRV_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES] = (int)all.localSizeBytes,
      [ACCDRV_FUNC_ATTRIBUTE_NUM_REGS] = all.numRegs,
      [ACCDRV_FUNC_ATTRIBUTE_PTX_VERSION] = all.ptxVersion,
      [ACCDRV_FUNC_ATTRIBUTE_BINARY_VERSION] = all.binaryVersion,
      [ACCDRV_FUNC_ATTRIBUTE_CACHE_MODE_CA] = all.cacheModeCA,
      [ACCDRV_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES] = all.maxDynamicSharedSizeBytes,
      [ACCDRV_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT] = all.preferredShmemCarveout,
  };
  REQUIRE(value && (unsigned)attribute < sizeof values / sizeof *values,
          ACCDRV_ERROR_INVALID_VALUE);
  *value = values[attribute];
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvFuncSetAttribute(ACCDRVfunction kernel, ACCDRVfunction_attribute attribute,
                                    int value) {
  TRY(check(kernel));
  return RUNTIME(accFuncSetAttribute(kernel, (enum accFuncAttribute)attribute, value));
}

ACCDRVresult accdrvFuncSetCacheConfig(ACCDRVfunction kernel, ACCDRVfunc_cache config) {
  TRY(check(kernel));
  return RUNTIME(accFuncSetCacheConfig(kernel, (enum accFuncCache)config));
}

ACCDRVresult accdrvFuncGetParamInfo(ACCDRVfunction kernel, size_t index, size_t *offset,
                                    size_t *bytes) {
  return WHEN_STARTED(accFuncGetParamInfo(kernel, index, offset, bytes));
}

// ---- Occupancy ----

ACCDRVresult accdrvOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *blocks, ACCDRVfunction kernel, int blockSize, size_t sharedBytes, unsigned flags) {
  TRY(check(kernel));
  return RUNTIME(accOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, kernel, blockSize,
                                                                       sharedBytes, flags));
}

ACCDRVresult accdrvOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, ACCDRVfunction kernel,
                                                             int blockSize, size_t sharedBytes) {
  return accdrvOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
      blocks, kernel, blockSize, sharedBytes, ACCDRV_OCCUPANCY_DEFAULT);
}

ACCDRVresult accdrvOccupancyMaxPotentialBlockSize(int *gridSize, int *blockSize,
                                                  ACCDRVfunction kernel,
                                                  ACCDRVoccupancyB2DSize sharedFor,
                                                  size_t sharedBytes, int limit) {
  ACCDRVdevice device;
  int largest = 0, processors = 0, most_threads = 0;
  TRY(accdrvCtxGetDevice(&device));
  TRY(accdrvDeviceGetAttribute(&processors, ACCDRV_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, device));
  TRY(accdrvFuncGetAttribute(&largest, ACCDRV_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, kernel));
  REQUIRE(gridSize && blockSize && limit >= 0, ACCDRV_ERROR_INVALID_VALUE);
  *gridSize = *blockSize = 0;
  for (int size = limit && limit < largest ? limit : largest; size > 0;
       size = (size - 1) / WARP_SIZE * WARP_SIZE) {
    int blocks = 0;
    TRY(accdrvOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, size,
                                                        sharedFor ? sharedFor(size) : sharedBytes));
    if (blocks * size <= most_threads) continue;
    most_threads = blocks * size;
    *gridSize = blocks * processors;
    *blockSize = size;
  }
  return ACCDRV_SUCCESS;
}

// ---- Launches ----

static size_t count_parameters(ACCDRVfunction kernel) {
  size_t count = 0;
  while (accdrvFuncGetParamInfo(kernel, count, &(size_t){0}, NULL) == ACCDRV_SUCCESS) count++;
  return count;
}

// Points each of `arguments` into the buffer that `extra` gives.
static ACCDRVresult unpack(ACCDRVfunction kernel, void **extra, void **arguments, size_t count) {
  char *buffer = NULL;
  const size_t *size = NULL;
  for (int i = 0; extra[i] != ACCDRV_LAUNCH_PARAM_END; i += 2) {
    bool is_buffer = extra[i] == ACCDRV_LAUNCH_PARAM_BUFFER_POINTER;
    REQUIRE(i < MOST_EXTRAS && (is_buffer || extra[i] == ACCDRV_LAUNCH_PARAM_BUFFER_SIZE),
            ACCDRV_ERROR_INVALID_VALUE);
    if (is_buffer)
      buffer = extra[i + 1];
    else
      size = extra[i + 1];
  }
  // The size should be a size_t, but some programs point to an int. Reading only the low four bytes
  // works for both.
  unsigned given = 0;
  if (size) memcpy(&given, size, sizeof given);
  for (size_t i = 0; i < count; i++) {
    size_t offset = 0, bytes = 0;
    TRY(accdrvFuncGetParamInfo(kernel, i, &offset, &bytes));
    REQUIRE(buffer && offset + bytes <= given && given <= MOST_PARAMETER_BYTES,
            ACCDRV_ERROR_INVALID_VALUE);
    arguments[i] = buffer + offset;
  }
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvLaunchKernel(ACCDRVfunction kernel, unsigned gridX, unsigned gridY,
                                unsigned gridZ, unsigned blockX, unsigned blockY, unsigned blockZ,
                                unsigned sharedBytes, ACCDRVstream stream, void **arguments,
                                void **extra) {
  TRY(context_check_for(stream));
  TRY(check(kernel));
  REQUIRE(!arguments || !extra, ACCDRV_ERROR_INVALID_VALUE);
  dim3 grid = {gridX, gridY, gridZ}, block = {blockX, blockY, blockZ};
  if (!extra) return RUNTIME(accLaunchKernel(kernel, grid, block, arguments, sharedBytes, stream));

  size_t count = count_parameters(kernel);
  void **unpacked = (void **)calloc(count + 1, sizeof *unpacked);
  REQUIRE(unpacked, ACCDRV_ERROR_OUT_OF_MEMORY);
  ACCDRVresult result = unpack(kernel, extra, unpacked, count);
  if (result == ACCDRV_SUCCESS)
    result = RUNTIME(accLaunchKernel(kernel, grid, block, unpacked, sharedBytes, stream));
  free((void *)unpacked);
  return result;
}

ACCDRVresult accdrvLaunchCooperativeKernel(ACCDRVfunction kernel, unsigned gridX, unsigned gridY,
                                           unsigned gridZ, unsigned blockX, unsigned blockY,
                                           unsigned blockZ, unsigned sharedBytes,
                                           ACCDRVstream stream, void **arguments) {
  TRY(context_check_for(stream));
  TRY(check(kernel));
  dim3 grid = {gridX, gridY, gridZ}, block = {blockX, blockY, blockZ};
  return RUNTIME(accLaunchCooperativeKernel(kernel, grid, block, arguments, sharedBytes, stream));
}
