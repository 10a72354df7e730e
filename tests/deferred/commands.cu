// Each kind of stream work reaches the interceptor with its stream, does nothing until it is run,
// and needs nothing of the call that made it.
#include "../contract/check.h"

#include <acc/collectives.h>
#include <acc/cpu/command.h>
#include <acc/rand.h>
#ifdef WITH_BLAS
#include <acc/blas_lt.h>
#endif

#include <initializer_list>
#include <thread>
#include <vector>

static accStream_t stream;
static std::vector<accCpuCommand *> kept;

static accError_t keep(const accCpuCommand *command) {
  accCpuCommand *copy = nullptr;
  const accError_t error = accCpuKeep(command, &copy);
  if (error == accSuccess) kept.push_back(copy);
  return error;
}

// Keeps the commands of `submit`, which must be of these kinds and in `stream`.
template <class Submit>
static void record(std::initializer_list<accCpuCommandKind> kinds, Submit submit) {
  accCpuIntercept(keep);
  submit();
  accCpuIntercept(nullptr);
  CHECK_EQ(kept.size(), kinds.size());
  for (size_t i = 0; i < kept.size() && i < kinds.size(); ++i) {
    CHECK_EQ(kept[i]->kind, kinds.begin()[i]);
    CHECK(kept[i]->stream == stream && !kept[i]->blocking);
  }
}

// On another thread, whose stack and current device are not the submitter's.
static void replay() {
  std::thread([] {
    for (const accCpuCommand *command : kept) CHECK_OK(accCpuExecute(command));
  }).join();
}

static void discard() {
  for (accCpuCommand *command : kept) accCpuDiscard(command);
  kept.clear();
}

template <class Value> static Value *managed(std::initializer_list<Value> values) {
  Value *array = nullptr;
  CHECK_OK(accMallocManaged(&array, values.size() * sizeof(Value)));
  std::copy(values.begin(), values.end(), array);
  return array;
}

static void copies_and_fills() {
  int *cells = managed({1, 2, 3});
  record({accCpuCommandCopy, accCpuCommandFill, accCpuCommandPrefetch, accCpuCommandAttach}, [=] {
    CHECK_OK(accMemcpyAsync(cells, cells + 1, sizeof(int), accMemcpyDefault, stream));
    CHECK_OK(accMemsetAsync(cells + 1, 0, sizeof(int), stream));
    CHECK_OK(accMemPrefetchAsync(cells, sizeof(int), 0, stream));
    CHECK_OK(accStreamAttachMemAsync(stream, cells, 0, accMemAttachSingle));
    CHECK_FAILS(accMemsetAsync(cells, 0, 1 << 20, stream), accErrorInvalidValue);
  });
  CHECK(cells[0] == 1 && cells[1] == 2);
  replay();
  CHECK(cells[0] == 2 && cells[1] == 0);
  replay();
  CHECK_EQ(cells[0], 0);
  discard();
}

struct alignas(16) Wide {
  int terms[40];
};

__global__ void add(int *sum, int term) { atomicAdd(sum, term); }
__global__ void subtract(int *sum, int term) { atomicSub(sum, term); }
__global__ void add_wide(int *sum, Wide wide, int index = 39) { *sum += wide.terms[index]; }
template <int Term, class Sum> __global__ void add_constant(Sum *sum) { *sum += Term; }
__global__ void launch_child(int *sum, void (*child)(int *, int)) {
  accLaunch(child)(1, 1)(sum, 1);
  accMemsetAsync(sum + 1, 0, sizeof(int), nullptr);
}

static void (*chosen)(int *, int);

static void launches() {
  int *sums = managed({0, 0, 0, 0, 0, 0, 0, 0, 0, 9});
  const accCpuCommandKind launch = accCpuCommandLaunch;
  record({launch, launch, launch, launch, launch, launch, launch, launch, launch}, [=] {
    constexpr int three = 3;
    Wide wide = {};
    wide.terms[39] = 5;
    auto local = chosen = add;
    accLaunch(add)(2, 32, 0, stream)(sums, 1);
    accLaunch(add_wide)(1, 1, 0, stream)(sums + 1, wide);
    accLaunch(add_constant<three>)(1, 1, 0, stream)(sums + 2);
    accLaunch(add_constant<three, int>)(1, 1, 0, stream)(sums + 3);
    accLaunch(local)(1, 1, 0, stream)(sums + 4, 'a');
    accLaunch(chosen)(1, 1, 0, stream)(sums + 5, 6);
    accLaunch((*chosen))(1, 1, 0, stream)(sums + 6, 7);
    accLaunchIndirect(+local)(1, 1, 0, stream)(sums + 7, 8);
    accLaunch(launch_child)(8, 1, 0, stream)(sums + 8, add);
    accLaunch(add)(0, 1, 0, stream)(sums, 1);
    CHECK_EQ(accGetLastError(), accErrorInvalidConfiguration);
    wide.terms[39] = 0;
    local = chosen = subtract;
  });
  const int once[] = {64, 5, 3, 3, 'a', 6, 7, 8, 8};
  // With the interceptor still set, what the kernels submit is no command of its own.
  accCpuIntercept(keep);
  for (int runs = 0; runs < 3; replay(), ++runs)
    for (int i = 0; i < 9; ++i) CHECK_EQ(sums[i], runs * once[i]);
  accCpuIntercept(nullptr);
  CHECK(kept.size() == 9 && sums[9] == 0);
  discard();
}

static void events() {
  accEvent_t start, end, gone;
  for (accEvent_t *event : {&start, &end, &gone}) CHECK_OK(accEventCreate(event));
  CHECK_OK(accEventRecord(start, stream));
  record({accCpuCommandRecordEvent, accCpuCommandWaitForEvent, accCpuCommandRecordEvent}, [=] {
    CHECK_OK(accEventRecord(end, stream));
    CHECK_OK(accStreamWaitEvent(stream, start, 0));
    CHECK_OK(accEventRecord(gone, stream));
    CHECK_OK(accEventDestroy(gone));
  });
  CHECK(kept[0]->event == end && kept[1]->event == start);
  float first = 0, second = 0;
  CHECK_FAILS(accEventElapsedTime(&first, start, end), accErrorInvalidResourceHandle);
  replay();
  CHECK_OK(accEventElapsedTime(&first, start, end));
  replay();
  CHECK_OK(accEventElapsedTime(&second, start, end));
  CHECK(first > 0 && second > first);
  discard();
}

static void host_functions() {
  int number = 1;
  record({accCpuCommandHostFunction, accCpuCommandCallback}, [&] {
    CHECK_OK(
        accLaunchHostFunc(stream, [](void *data) { *static_cast<int *>(data) += 1; }, &number));
    const auto callback = [](accStream_t given, accError_t status, void *data) {
      CHECK(given == stream && status == accSuccess);
      *static_cast<int *>(data) *= 10;
    };
    CHECK_OK(accStreamAddCallback(stream, callback, &number, 0));
  });
  CHECK_EQ(number, 1);
  replay();
  replay();
  CHECK_EQ(number, 210);
  discard();
}

static accError_t refuse(const accCpuCommand *) { return accErrorNotPermitted; }

static void ordered_memory() {
  int *result = managed({0}), *scratch = nullptr;
  record({accCpuCommandAllocate, accCpuCommandLaunch, accCpuCommandCopy, accCpuCommandFree}, [&] {
    CHECK_OK(accMallocAsync(&scratch, sizeof(int), stream));
    accLaunch(add)(1, 1, 0, stream)(scratch, 4);
    CHECK_OK(accMemcpyAsync(result, scratch, sizeof(int), accMemcpyDefault, stream));
    CHECK_OK(accFreeAsync(scratch, stream));
    CHECK_FAILS(accFreeAsync(scratch, stream), accErrorInvalidValue);
  });
  int *next = nullptr; // This would get the same bytes, had they been freed.
  CHECK_OK(accMallocAsync(&next, sizeof(int), stream));
  CHECK(next != scratch);
  replay();
  replay();
  CHECK_EQ(*result, 8);
  discard();

  accCpuIntercept(refuse);
  CHECK_FAILS(accMallocAsync(&scratch, sizeof(int), stream), accErrorNotPermitted);
  CHECK_FAILS(accFreeAsync(next, stream), accErrorNotPermitted);
  accCpuIntercept(nullptr);
  CHECK(scratch == nullptr);
  CHECK_OK(accFreeAsync(next, stream));
}

static void collectives() {
  int *keys = managed({3, 1, 2, 0, 0, 0, 0});
  record({accCpuCommandCollective, accCpuCommandCollective}, [=] {
    size_t bytes = 1;
    acc::DoubleBuffer<int> buffers(keys, keys + 3);
    CHECK_OK(acc::DeviceRadixSort::SortKeys(keys, bytes, buffers, 3, 0, 32, stream));
    CHECK_OK(acc::DeviceReduce::Reduce(keys, bytes, buffers.Current(), keys + 6, 2, acc::Sum(), 10,
                                       stream));
  });
  CHECK(keys[3] == 0 && keys[6] == 0);
  replay();
  CHECK(keys[3] == 1 && keys[5] == 3 && keys[6] == 13);
  discard();
}

// Calls that end partway through a round of the lanes, with a new seed between them.
static void draw(accrandRngType_t type, float *output) {
  accrandGenerator_t generator;
  CHECK_OK(accrandCreateGenerator(&generator, type));
  CHECK_OK(accrandSetStream(generator, stream));
  CHECK_OK(accrandGenerateUniform(generator, output, 3));
  CHECK_OK(accrandGenerateLogNormal(generator, output + 3, 2, 1, 2));
  CHECK_OK(accrandSetPseudoRandomGeneratorSeed(generator, 7));
  CHECK_OK(accrandGenerateUniform(generator, output + 5, 3));
  CHECK_OK(accrandDestroyGenerator(generator));
}

static void random_numbers(accrandRngType_t type) {
  float *late = managed<float>({0, 0, 0, 0, 0, 0, 0, 0}), wanted[8];
  draw(type, wanted);
  record({accCpuCommandRand, accCpuCommandRand, accCpuCommandRand}, [=] { draw(type, late); });
  CHECK(late[0] == 0);
  replay();
  CHECK(std::equal(late, late + 8, wanted));
  discard();
}

#ifdef WITH_BLAS

static void blas() {
  float *v = managed<float>({2, 1, 0, 0});
  record({accCpuCommandBlas, accCpuCommandBlas, accCpuCommandBlas, accCpuCommandCopy}, [=] {
    accblasHandle_t handle;
    float alpha = 3;
    CHECK_OK(accblasCreate(&handle));
    CHECK_OK(accblasSetStream(handle, stream));
    CHECK_OK(accblasSaxpy(handle, 1, &alpha, v, 1, v + 1, 1));
    alpha = 0;
    // These scalars are the device's, and are read when the commands run.
    CHECK_OK(accblasSetPointerMode(handle, ACCBLAS_POINTER_MODE_DEVICE));
    CHECK_OK(accblasSdot(handle, 1, v, 1, v + 1, 1, v + 2));
    CHECK_OK(accblasSscal(handle, 1, v + 2, v, 1));
    CHECK_OK(accblasGetVectorAsync(1, sizeof(float), v, 1, v + 3, 1, stream));
    CHECK_OK(accblasDestroy(handle));
  });
  CHECK(v[0] == 2 && v[1] == 1 && v[2] == 0 && v[3] == 0);
  replay();
  CHECK(v[1] == 7 && v[2] == 14 && v[0] == 28 && v[3] == 28);
  replay();
  CHECK(v[1] == 7 + 3 * 28);
  discard();
}

static void blas_with_descriptors() {
  float *v = managed<float>({2, 5, 100, 0});
  record({accCpuCommandBlas}, [=] {
    accblasLtHandle_t handle;
    accblasLtMatmulDesc_t operation;
    accblasLtMatrixLayout_t layout;
    const accblasLtEpilogue_t epilogue = ACCBLASLT_EPILOGUE_BIAS;
    float alpha = 3, beta = 1, *bias = v + 2;
    CHECK_OK(accblasLtCreate(&handle));
    CHECK_OK(accblasLtMatrixLayoutCreate(&layout, ACC_R_32F, 1, 1, 1));
    CHECK_OK(accblasLtMatmulDescCreate(&operation, ACCBLAS_COMPUTE_32F, ACC_R_32F));
    CHECK_OK(accblasLtMatmulDescSetAttribute(operation, ACCBLASLT_MATMUL_DESC_EPILOGUE, &epilogue,
                                             sizeof epilogue));
    CHECK_OK(accblasLtMatmulDescSetAttribute(operation, ACCBLASLT_MATMUL_DESC_BIAS_POINTER, &bias,
                                             sizeof(float *)));
    CHECK_OK(accblasLtMatmul(handle, operation, &alpha, v, layout, v + 1, layout, &beta, v + 3,
                             layout, v + 3, layout, nullptr, nullptr, 0, stream));
    alpha = beta = 0;
    CHECK_OK(accblasLtMatmulDescDestroy(operation));
    CHECK_OK(accblasLtMatrixLayoutDestroy(layout));
    CHECK_OK(accblasLtDestroy(handle));
  });
  CHECK(v[3] == 0);
  replay();
  replay();
  CHECK(v[3] == 2 * 130);
  discard();
}

#endif

// The calls after which the host may count on the work say so.
static void waits() {
  int *device = nullptr, pageable = 0;
  accEvent_t event;
  CHECK_OK(accMalloc(&device, 2 * sizeof(int)));
  CHECK_OK(accEventCreate(&event));
  accCpuIntercept(keep);
  CHECK_OK(accStreamSynchronize(stream));
  CHECK_OK(accEventSynchronize(event));
  CHECK_OK(accDeviceSynchronize());
  CHECK_OK(accMemcpyAsync(&pageable, device, sizeof(int), accMemcpyDeviceToHost, stream));
  CHECK_OK(accMemcpy(device, &pageable, sizeof(int), accMemcpyHostToDevice));
  CHECK_OK(accMemcpy(device, device + 1, sizeof(int), accMemcpyDeviceToDevice));
  CHECK_OK(accFree(device));
  accCpuIntercept(nullptr);
  const accCpuCommandKind kinds[] = {accCpuCommandSynchronizeStream,
                                     accCpuCommandSynchronizeEvent,
                                     accCpuCommandSynchronizeDevice,
                                     accCpuCommandCopy,
                                     accCpuCommandCopy,
                                     accCpuCommandCopy,
                                     accCpuCommandSynchronizeDevice};
  CHECK_EQ(kept.size(), std::size(kinds));
  for (size_t i = 0; i < kept.size() && i < std::size(kinds); ++i)
    CHECK(kept[i]->kind == kinds[i] && kept[i]->blocking == (i != 5));
  CHECK(kept[0]->stream == stream && kept[1]->event == event);
  discard();
}

__global__ void trap() { __trap(); }

static void a_fault_shows_on_the_commands_device() {
  int *sum = managed({0});
  CHECK_OK(accSetDevice(1));
  accCpuIntercept(keep);
  accLaunch(trap)(1, 1)();
  accLaunch(add)(1, 1)(sum, 1);
  accCpuIntercept(nullptr);
  CHECK_OK(accSetDevice(0));
  CHECK_OK(accCpuExecute(kept[0]));
  CHECK_EQ(accCpuExecute(kept[1]), accErrorLaunchFailure);
  CHECK(accDeviceSynchronize() == accSuccess && *sum == 0);
  CHECK_OK(accSetDevice(1));
  CHECK_EQ(accDeviceSynchronize(), accErrorLaunchFailure);
  discard();
}

int main() {
  CHECK_OK(accStreamCreate(&stream));
  copies_and_fills();
  launches();
  events();
  host_functions();
  ordered_memory();
  collectives();
  random_numbers(ACCRAND_RNG_PSEUDO_XORWOW);
  random_numbers(ACCRAND_RNG_PSEUDO_PHILOX4_32_10);
#ifdef WITH_BLAS
  blas();
  blas_with_descriptors();
#endif
  waits();
  a_fault_shows_on_the_commands_device();
  return check_status();
}
