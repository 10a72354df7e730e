// Devices, errors, streams and events, from C and from several threads.
// Environment: ACC_CPU_DEVICES=2
#include "check.h"

#include <pthread.h>
#include <string.h>

static int device_count(void) {
  int count = 0;
  CHECK_OK(accGetDeviceCount(&count));
  return count;
}

static int attribute_of(enum accDeviceAttr attribute, int device) {
  int value = -1;
  CHECK_OK(accDeviceGetAttribute(&value, attribute, device));
  return value;
}

static void test_properties(int device) {
  struct accDeviceProp properties;
  char address[32] = "";
  int found = -1;
  CHECK_OK(accGetDeviceProperties(&properties, device));
  CHECK(properties.name[0] && properties.totalGlobalMem > 0 && properties.multiProcessorCount > 0);
  CHECK_EQ(properties.warpSize, 32);
  CHECK_EQ(properties.maxThreadsPerBlock, 1024);
  CHECK_EQ(attribute_of(accDevAttrComputeCapabilityMajor, device), properties.major);
  CHECK_EQ(attribute_of(accDevAttrMaxGridDimY, device), properties.maxGridSize[1]);
  CHECK_EQ(attribute_of(accDevAttrMaxSharedMemoryPerBlock, device), properties.sharedMemPerBlock);
  CHECK(accDevicePropClockRate(properties) > 0);
  CHECK_EQ(accDevicePropMemoryClockRate(properties),
           attribute_of(accDevAttrMemoryClockRate, device));
  CHECK_OK(accDeviceGetPCIBusId(address, sizeof address, device));
  CHECK_OK(accDeviceGetByPCIBusId(&found, address));
  CHECK_EQ(found, device);
}

static void test_last_error(void) {
  struct accDeviceProp properties;
  CHECK_EQ(accSetDevice(-1), accErrorInvalidDevice);
  CHECK_OK(accDeviceSynchronize());
  CHECK_EQ(accPeekAtLastError(), accErrorInvalidDevice);
  CHECK_EQ(accGetLastError(), accErrorInvalidDevice);
  CHECK_OK(accGetLastError());
  CHECK_FAILS(accGetDeviceProperties(&properties, device_count()), accErrorInvalidDevice);
  CHECK(strcmp(accGetErrorString(accErrorMemoryAllocation), "out of memory") == 0);
}

// Each thread has its own last error and current device, and all share one allocator.
static void *work_in_thread(void *unused) {
  int device = -1;
  CHECK_OK(accGetLastError());
  CHECK_OK(accGetDevice(&device));
  CHECK_EQ(device, 0);
  for (int round = 0; round < 200; ++round) {
    void *memory = NULL;
    int back = -1;
    CHECK_OK(accMalloc(&memory, sizeof round));
    CHECK_OK(accMemcpyAsync(memory, &round, sizeof round, accMemcpyDefault, accStreamPerThread));
    CHECK_OK(accMemcpy(&back, memory, sizeof back, accMemcpyDeviceToHost));
    CHECK_EQ(back, round);
    CHECK_OK(accFree(memory));
  }
  return unused;
}

static void test_threads(void) {
  pthread_t threads[4];
  CHECK_OK(accSetDevice(device_count() - 1));
  CHECK_EQ(accSetDevice(-1), accErrorInvalidDevice);
  for (int i = 0; i < 4; ++i) CHECK_OK(pthread_create(&threads[i], NULL, work_in_thread, NULL));
  for (int i = 0; i < 4; ++i) CHECK_OK(pthread_join(threads[i], NULL));
  CHECK_EQ(accGetLastError(), accErrorInvalidDevice);
  CHECK_OK(accSetDevice(0));
}

static void ACC_CB append_one(void *number) { *(int *)number = *(int *)number * 10 + 1; }

static void ACC_CB append_two(accStream_t stream, accError_t status, void *number) {
  CHECK(stream != NULL);
  CHECK_OK(status);
  *(int *)number = *(int *)number * 10 + 2;
}

static void test_streams(void) {
  accStream_t stream = NULL, other = NULL;
  int least = 0, greatest = 0, priority = 1, number = 0;
  unsigned flags = 0;
  CHECK_OK(accDeviceGetStreamPriorityRange(&least, &greatest));
  CHECK_OK(accStreamCreateWithPriority(&stream, accStreamNonBlocking, greatest - 100));
  CHECK_OK(accStreamCreate(&other));
  CHECK_OK(accStreamGetPriority(stream, &priority));
  CHECK_EQ(priority, greatest);
  CHECK_OK(accStreamGetFlags(stream, &flags));
  CHECK_EQ(flags, accStreamNonBlocking);
#ifndef ACC_BACKEND_HIP
  unsigned long long ids[2] = {0, 0};
  CHECK_OK(accStreamGetId(stream, &ids[0]));
  CHECK_OK(accStreamGetId(other, &ids[1]));
  CHECK(ids[0] != ids[1]);
#endif

  accStreamAttrValue value = {.syncPolicy = accSyncPolicyYield};
  CHECK_OK(accStreamSetAttribute(stream, accStreamAttributeSynchronizationPolicy, &value));
  CHECK_OK(accStreamCopyAttributes(other, stream));
#ifndef ACC_BACKEND_HIP
  accStreamAttrValue back = {{0}};
  CHECK_OK(accStreamGetAttribute(other, accStreamAttributeSynchronizationPolicy, &back));
  CHECK_EQ(back.syncPolicy, accSyncPolicyYield);
#endif

  CHECK_OK(accLaunchHostFunc(stream, append_one, &number));
  CHECK_OK(accStreamAddCallback(stream, append_two, &number, 0));
  CHECK_OK(accStreamSynchronize(stream));
  CHECK_OK(accStreamQuery(stream));
  CHECK_EQ(number, 12);
  CHECK_OK(accStreamDestroy(stream));
  CHECK_OK(accStreamDestroy(other));
  CHECK_FAILS(accStreamDestroy(NULL), accErrorInvalidResourceHandle);
#ifdef ACC_BACKEND_CPU // CUDA leaves the use of a destroyed stream undefined.
  CHECK_FAILS(accStreamSynchronize(stream), accErrorInvalidResourceHandle);
#endif
}

static void test_events(void) {
  accEvent_t start = NULL, end = NULL, untimed = NULL;
  float milliseconds = -1;
  CHECK_OK(accEventCreate(&start));
  CHECK_OK(accEventCreateWithFlags(&end, accEventBlockingSync));
  CHECK_FAILS(accEventCreateWithFlags(&untimed, accEventInterprocess), accErrorInvalidValue);
  CHECK_OK(accEventCreateWithFlags(&untimed, accEventDisableTiming));
  CHECK_OK(accEventQuery(start));
  CHECK_FAILS(accEventElapsedTime(&milliseconds, start, end), accErrorInvalidResourceHandle);
  CHECK_OK(accEventRecord(start, 0));
  CHECK_OK(accEventRecord(untimed, 0));
  CHECK_OK(accStreamWaitEvent(accStreamPerThread, untimed, 0));
  CHECK_OK(accEventRecord(end, accStreamPerThread));
  CHECK_OK(accEventSynchronize(end));
  CHECK_OK(accEventElapsedTime(&milliseconds, start, end));
  CHECK(milliseconds >= 0);
  CHECK_FAILS(accEventElapsedTime(&milliseconds, start, untimed), accErrorInvalidResourceHandle);
  CHECK_OK(accEventDestroy(start));
  CHECK_OK(accEventDestroy(end));
  CHECK_OK(accEventDestroy(untimed));
}

static void test_peers(void) {
  void *memory[2] = {NULL, NULL};
  accEvent_t event = NULL;
  int can = 1, number = 42, back = 0;
  CHECK_OK(accDeviceCanAccessPeer(&can, 0, 0));
  CHECK_EQ(can, 0);
  CHECK_OK(accEventCreate(&event));
  for (int device = 0; device < 2; ++device) {
    CHECK_OK(accSetDevice(device));
    CHECK_OK(accMalloc(&memory[device], sizeof number));
  }
  CHECK_FAILS(accEventRecord(event, 0), accErrorInvalidResourceHandle);
  CHECK_OK(accMemcpy(memory[1], &number, sizeof number, accMemcpyHostToDevice));
  CHECK_OK(accMemcpyPeer(memory[0], 0, memory[1], 1, sizeof number));

  CHECK_OK(accDeviceCanAccessPeer(&can, 1, 0));
  if (can) {
    CHECK_FAILS(accDeviceDisablePeerAccess(0), accErrorPeerAccessNotEnabled);
    CHECK_OK(accDeviceEnablePeerAccess(0, 0));
    CHECK_FAILS(accDeviceEnablePeerAccess(0, 0), accErrorPeerAccessAlreadyEnabled);
    CHECK_OK(accDeviceDisablePeerAccess(0));
  }

  CHECK_OK(accDeviceSynchronize());
  CHECK_OK(accDeviceReset()); // Of device 1 alone.
  CHECK_OK(accSetDevice(0));
  CHECK_OK(accMemcpy(&back, memory[0], sizeof back, accMemcpyDeviceToHost));
  CHECK_EQ(back, 42);
  CHECK_OK(accFree(memory[0]));
  CHECK_OK(accEventDestroy(event));
}

static void test_limits_and_reset(void) {
  size_t at_first = 0, now = 0;
  void *memory = NULL;
  CHECK_OK(accDeviceGetLimit(&at_first, accLimitStackSize));
  CHECK_OK(accDeviceSetLimit(accLimitStackSize, 4 * at_first));
  CHECK_OK(accDeviceGetLimit(&now, accLimitStackSize));
  CHECK(now >= 4 * at_first);
  CHECK_OK(accMalloc(&memory, 1));
  CHECK_OK(accDeviceReset());
  CHECK_FAILS(accFree(memory), accErrorInvalidValue);
  CHECK_OK(accDeviceGetLimit(&now, accLimitStackSize));
  CHECK_EQ(now, at_first);
}

int main(void) {
  require_device();
#ifdef ACC_BACKEND_CPU
  CHECK_EQ(device_count(), 2);
#endif
  for (int device = 0; device < device_count(); ++device) test_properties(device);
  test_last_error();
  test_threads();
  test_streams();
  test_events();
  if (device_count() >= 2) test_peers();
  test_limits_and_reset();
  return check_status();
}
