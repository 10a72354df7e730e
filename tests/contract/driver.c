// Libraries: driver
// The driver API without kernels: contexts, memory, streams, and its life beside the runtime.
// HIP: missing
#include "check.h"

#include <acc/driver.h>

#include <pthread.h>
#include <string.h>

static ACCDRVcontext current(void) {
  ACCDRVcontext context = NULL;
  CHECK_OK(accdrvCtxGetCurrent(&context));
  return context;
}

static void test_devices(void) {
  int count = 0, value = 0, expected = 0;
  ACCDRVdevice device = -1;
  char name[4];
  CHECK_OK(accdrvDeviceGetCount(&count));
  CHECK_EQ(accdrvDeviceGet(&device, count), ACCDRV_ERROR_INVALID_DEVICE);
  CHECK_OK(accdrvDeviceGet(&device, 0));
  CHECK_OK(accdrvDeviceGetName(name, sizeof name, device));
  CHECK_OK(accdrvDeviceGetAttribute(&value, ACCDRV_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, device));
  CHECK_OK(accDeviceGetAttribute(&expected, accDevAttrMultiProcessorCount, device));
  CHECK_EQ(value, expected);
  CHECK_EQ(accdrvDeviceGetAttribute(&value, (ACCDRVdevice_attribute)9999, device),
           ACCDRV_ERROR_INVALID_VALUE);

  const char *text = "";
  CHECK_OK(accdrvGetErrorName(ACCDRV_ERROR_NOT_FOUND, &text));
  CHECK(strcmp(text, "CUDA_ERROR_NOT_FOUND") == 0);
  CHECK_OK(accdrvGetErrorString(ACCDRV_ERROR_OUT_OF_MEMORY, &text));
  CHECK(strcmp(text, "out of memory") == 0);
  CHECK_EQ(accdrvGetErrorString((ACCDRVresult)12345, &text), ACCDRV_ERROR_INVALID_VALUE);
  CHECK(!text);
}

// It runs in a thread of its own, which starts with no context.
static void *test_stack(void *unused) {
  ACCDRVcontext first, second, popped;
  ACCDRVdeviceptr memory;
  ACCDRVdevice device;
  CHECK(!current());
  CHECK_EQ(accdrvMemAlloc(&memory, 4), ACCDRV_ERROR_INVALID_CONTEXT);
  CHECK_EQ(accdrvCtxGetDevice(&device), ACCDRV_ERROR_INVALID_CONTEXT);
  CHECK_EQ(accdrvCtxPopCurrent(&popped), ACCDRV_ERROR_INVALID_CONTEXT);
  CHECK_EQ(accdrvCtxCreate(&first, NULL, 3, 0), ACCDRV_ERROR_INVALID_VALUE);
  CHECK_OK(accdrvCtxCreate(&first, NULL, 0, 0));
  CHECK_OK(accdrvCtxCreate(&second, NULL, ACCDRV_CTX_SCHED_YIELD, 0));
  unsigned flags = 0;
  CHECK_OK(accdrvCtxGetFlags(&flags));
  CHECK_EQ(flags & ACCDRV_CTX_SCHED_MASK, ACCDRV_CTX_SCHED_YIELD);
  CHECK_OK(accdrvCtxPopCurrent(&popped));
  CHECK(popped == second && current() == first);
  CHECK_OK(accdrvCtxPushCurrent(second));
  CHECK_OK(accdrvCtxDestroy(second));
  CHECK(current() == first);
  CHECK_OK(accdrvCtxSetCurrent(NULL));
  CHECK(!current());
  CHECK_OK(accdrvCtxDestroy(first));
  CHECK_EQ(accdrvCtxDestroy(NULL), ACCDRV_ERROR_INVALID_VALUE);
#ifdef ACC_BACKEND_CPU
  CHECK_EQ(accdrvCtxPushCurrent(first), ACCDRV_ERROR_INVALID_CONTEXT);
#endif
  return unused;
}

// Another thread's contexts come and go without harm to the runtime's memory.
static void test_contexts(void) {
  int *memory = NULL, value = 7, active = 0;
  unsigned flags;
  CHECK_OK(accMalloc((void **)&memory, sizeof value));
  CHECK_OK(accdrvMemcpyHtoD((uintptr_t)memory, &value, sizeof value));
  ACCDRVcontext primary;
  CHECK_OK(accdrvDevicePrimaryCtxRetain(&primary, 0));
  CHECK(current() == primary);
  CHECK_OK(accdrvDevicePrimaryCtxRelease(0));
  CHECK_OK(accdrvDevicePrimaryCtxGetState(0, &flags, &active));
  CHECK_EQ(active, 1);

  pthread_t thread;
  pthread_create(&thread, NULL, test_stack, NULL);
  pthread_join(thread, NULL);
  value = 0;
  CHECK_OK(accdrvMemcpyDtoH(&value, (uintptr_t)memory, sizeof value));
  CHECK_EQ(value, 7);
  CHECK_OK(accdrvMemFree((uintptr_t)memory));
}

static void test_memory(void) {
  ACCDRVdeviceptr memory, start;
  size_t bytes;
  unsigned words[8] = {0}, type = 0;
  CHECK_EQ(accdrvMemAlloc(&memory, 0), ACCDRV_ERROR_INVALID_VALUE);
  CHECK_EQ(accdrvMemAlloc(&memory, (size_t)1 << 50), ACCDRV_ERROR_OUT_OF_MEMORY);
  CHECK_OK(accdrvMemAlloc(&memory, sizeof words));
  CHECK_OK(accdrvMemsetD32(memory, 0x01020304, 8));
  CHECK_OK(accdrvMemsetD16(memory + 4, 0xabcd, 2));
  CHECK_OK(accdrvMemsetD2D8(memory + 16, 8, 0xee, 1, 2));
  CHECK_OK(accdrvMemcpyDtoD(memory + 8, memory + 4, 4));
  CHECK_OK(accdrvMemcpyDtoH(words, memory, sizeof words));
  CHECK(words[0] == 0x01020304 && words[1] == 0xabcdabcd && words[2] == 0xabcdabcd);
  CHECK(words[4] == 0x010203ee && words[5] == 0x01020304 && words[6] == 0x010203ee);
  CHECK_EQ(accdrvMemsetD32(memory + 2, 0, 1), ACCDRV_ERROR_INVALID_VALUE);
  CHECK_EQ(accdrvMemcpyHtoD(memory + 4, words, sizeof words), ACCDRV_ERROR_INVALID_VALUE);
  CHECK_EQ(accdrvMemcpyDtoH(words, 4096, 4), ACCDRV_ERROR_INVALID_VALUE);

  CHECK_OK(accdrvMemGetAddressRange(&start, &bytes, memory + 5));
  CHECK(start == memory && bytes == sizeof words);
  CHECK_OK(accdrvPointerGetAttribute(&type, ACCDRV_POINTER_ATTRIBUTE_MEMORY_TYPE, memory));
  CHECK_EQ(type, ACCDRV_MEMORYTYPE_DEVICE);
  CHECK_EQ(accdrvPointerGetAttribute(&type, ACCDRV_POINTER_ATTRIBUTE_MEMORY_TYPE, (uintptr_t)words),
           ACCDRV_ERROR_INVALID_VALUE);
  CHECK_OK(accdrvMemFree(memory));
  CHECK_EQ(accdrvMemFree(memory), ACCDRV_ERROR_INVALID_VALUE);
  CHECK_EQ(accdrvMemGetAddressRange(&start, &bytes, 4096), ACCDRV_ERROR_NOT_FOUND);
  CHECK_OK(accGetLastError());
}

static void test_arrays(void) {
  short given[3][4] = {{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}}, got[2][2] = {{0}};
  ACCDRV_ARRAY_DESCRIPTOR shape = {4, 3, ACCDRV_AD_FORMAT_SIGNED_INT16, 3}, read;
  ACCDRVarray array;
  CHECK_EQ(accdrvArrayCreate(&array, &shape), ACCDRV_ERROR_INVALID_VALUE);
  shape.NumChannels = 1;
  CHECK_OK(accdrvArrayCreate(&array, &shape));
  CHECK_OK(accdrvArrayGetDescriptor(&read, array));
  CHECK(read.Width == 4 && read.Height == 3 && read.Format == shape.Format);
  ACCDRV_MEMCPY2D in = {.srcMemoryType = ACCDRV_MEMORYTYPE_HOST,
                        .srcHost = given,
                        .srcPitch = sizeof *given,
                        .dstMemoryType = ACCDRV_MEMORYTYPE_ARRAY,
                        .dstArray = array,
                        .WidthInBytes = sizeof *given,
                        .Height = 3};
  ACCDRV_MEMCPY2D out = {.srcMemoryType = ACCDRV_MEMORYTYPE_ARRAY,
                         .srcArray = array,
                         .srcXInBytes = 4,
                         .srcY = 1,
                         .dstMemoryType = ACCDRV_MEMORYTYPE_HOST,
                         .dstHost = got,
                         .dstPitch = sizeof *got,
                         .WidthInBytes = sizeof *got,
                         .Height = 2};
  CHECK_OK(accdrvMemcpy2D(&in));
  CHECK_OK(accdrvMemcpy2D(&out));
  CHECK(got[0][0] == 7 && got[1][1] == 12);
  out.dstXInBytes = out.WidthInBytes = 2;
  CHECK_OK(accdrvMemcpy2D(&out));
  CHECK(got[0][1] == 7 && got[1][1] == 11);
  in.srcXInBytes = 6, in.dstXInBytes = 4, in.WidthInBytes = 2;
  CHECK_OK(accdrvMemcpy2D(&in));
  CHECK_OK(accdrvMemcpy2D(&out));
  CHECK(got[0][1] == 8 && got[1][1] == 12);
  out.srcY = 2;
  CHECK_EQ(accdrvMemcpy2D(&out), ACCDRV_ERROR_INVALID_VALUE);
  CHECK_OK(accdrvArrayDestroy(array));
}

static void note_status(ACCDRVstream stream, ACCDRVresult status, void *seen) {
  (void)stream;
  *(int *)seen = status == ACCDRV_SUCCESS;
}

static void test_streams(void) {
  ACCDRVstream stream;
  ACCDRVevent start, end;
  ACCDRVdeviceptr memory;
  float milliseconds = -1;
  int seen = 0;
  CHECK_EQ(accdrvStreamCreate(&stream, 64), ACCDRV_ERROR_INVALID_VALUE);
  CHECK_OK(accdrvStreamCreate(&stream, ACCDRV_STREAM_NON_BLOCKING));
  CHECK_OK(accdrvEventCreate(&start, ACCDRV_EVENT_DEFAULT));
  CHECK_OK(accEventCreate(&end));
  CHECK_OK(accdrvEventRecord(start, stream));
  CHECK_EQ(accdrvEventElapsedTime(&milliseconds, start, end), ACCDRV_ERROR_INVALID_HANDLE);
  CHECK_OK(accdrvMemAllocAsync(&memory, 16, stream));
  CHECK_OK(accdrvMemsetD8Async(memory, 1, 16, stream));
  CHECK_OK(accdrvMemFreeAsync(memory, stream));
  CHECK_OK(accdrvStreamAddCallback(stream, note_status, &seen, 0));
  CHECK_OK(accEventRecord(end, stream));
  CHECK_OK(accdrvStreamSynchronize(stream));
  CHECK_OK(accdrvEventElapsedTime(&milliseconds, start, end));
  CHECK(seen && milliseconds >= 0);
  CHECK_OK(accdrvEventDestroy(start));
  CHECK_OK(accdrvEventDestroy(end));
  CHECK_OK(accdrvStreamDestroy(stream));
}

int main(void) {
  CHECK_EQ(accdrvDeviceGetCount(&(int){0}), ACCDRV_ERROR_NOT_INITIALIZED);
  require_device();
  // Counting the devices has started the driver. The runtime's work gives the thread a context.
  CHECK_OK(accdrvDeviceGet(&(ACCDRVdevice){0}, 0));
  CHECK_OK(accFree(NULL));
  CHECK(current());
  CHECK_EQ(accdrvInit(1), ACCDRV_ERROR_INVALID_VALUE);
  CHECK_OK(accdrvInit(0));
  test_devices();
  test_contexts();
  test_memory();
  test_arrays();
  test_streams();
  return check_status();
}
