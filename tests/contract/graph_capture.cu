// Stream capture: what becomes a node, in which order, and what is refused.
// Libraries: blas
#include "check.h"

#include <acc/blas.h>

#include <thread>

__global__ void add(float *x, float amount) { x[threadIdx.x] += amount; }
__global__ void combine(float *x, const float *y) { x[threadIdx.x] *= y[threadIdx.x]; }

static accStream_t first, second;
static accEvent_t forked, joined;
static float *x, *y, *pinned;

static void begin(accStreamCaptureMode mode = accStreamCaptureModeGlobal) {
  CHECK_OK(accStreamBeginCapture(first, mode));
}

static accGraph_t end() {
  accGraph_t graph = nullptr;
  CHECK_OK(accStreamEndCapture(first, &graph));
  return graph;
}

static void end_fails(accError_t error) {
  accGraph_t graph = nullptr;
  CHECK_FAILS(accStreamEndCapture(first, &graph), error);
  CHECK(!graph);
}

static int status_of(accStream_t stream) {
  accStreamCaptureStatus status = accStreamCaptureStatusNone;
  CHECK_OK(accStreamIsCapturing(stream, &status));
  return status;
}

static void launch(accGraphExec_t exec) {
  CHECK_OK(accGraphLaunch(exec, first));
  CHECK_OK(accStreamSynchronize(first));
}

static void split() {
  CHECK_OK(accEventRecord(forked, first));
  CHECK_OK(accStreamWaitEvent(second, forked));
}

static void count_call(void *calls) { ++*static_cast<int *>(calls); }

static accGraph_t capture_diamond(float amount, int *calls) {
  begin();
  CHECK_OK(accMemsetAsync(y, 0, 4 * sizeof *y, first));
  split();
  CHECK_EQ(status_of(second), accStreamCaptureStatusActive);
  accLaunch(add)(1, 4, 0, first)(x, amount);
  accLaunch(add)(1, 4, 0, second)(y, 2);
  CHECK_OK(accEventRecord(joined, second));
  CHECK_OK(accStreamWaitEvent(first, joined));
  accLaunch(combine)(1, 4, 0, first)(x, y);
  CHECK_OK(accMemcpyAsync(pinned, x, 4 * sizeof *x, accMemcpyDeviceToHost, first));
  CHECK_OK(accLaunchHostFunc(first, count_call, calls));
  return end();
}

static void streams_and_updates() {
  int calls = 0;
  CHECK_OK(accMemset(x, 0, 4 * sizeof *x));
  accGraph_t graph = capture_diamond(1, &calls);
  CHECK_EQ(status_of(second), accStreamCaptureStatusNone);
  CHECK_OK(accDeviceSynchronize());
  CHECK_EQ(calls, 0);
  size_t nodes = 0, roots = 0, edges = 0;
  CHECK_OK(accGraphGetNodes(graph, nullptr, &nodes));
  CHECK_OK(accGraphGetRootNodes(graph, nullptr, &roots));
  CHECK_OK(accGraphGetEdges(graph, nullptr, nullptr, nullptr, &edges));
  CHECK(nodes == 6 && roots == 1 && edges == 6);

  accGraphExec_t exec = nullptr;
  CHECK_OK(accGraphInstantiate(&exec, graph, nullptr, nullptr, 0));
  CHECK_OK(accGraphDestroy(graph));
  CHECK_OK(accGraphLaunch(exec, first));
  accGraph_t changed = capture_diamond(10, &calls);
  accGraphExecUpdateResultInfo outcome = {};
  CHECK_OK(accGraphExecUpdate(exec, changed, &outcome));
  launch(exec);
  CHECK_EQ(pinned[3], ((0 + 1) * 2 + 10) * 2);
  CHECK_EQ(calls, 2);

  begin();
  accLaunch(add)(1, 4, 0, first)(x, 1);
  accGraph_t smaller = end();
  CHECK_FAILS(accGraphExecUpdate(exec, smaller, &outcome), accErrorGraphExecUpdateFailure);
  CHECK_EQ(outcome.result, accGraphExecUpdateErrorTopologyChanged);
  CHECK_OK(accGraphDestroy(smaller));
  CHECK_OK(accGraphDestroy(changed));
  CHECK_OK(accGraphExecDestroy(exec));
}

static void libraries_and_memory() {
  accblasHandle_t blas = nullptr;
  CHECK_OK(accblasCreate(&blas));
  CHECK_OK(accblasSetStream(blas, first));
  CHECK_OK(accMemset(x, 0, 4 * sizeof *x));
  float alpha = 3, pageable[4] = {}, *scratch = nullptr;
  begin();
  CHECK_OK(accMallocAsync(&scratch, sizeof pageable, first));
  CHECK_OK(accMemcpyAsync(scratch, pageable, sizeof pageable, accMemcpyHostToDevice, first));
  CHECK_OK(accblasSaxpy(blas, 4, &alpha, scratch, 1, x, 1));
  CHECK_OK(accFreeAsync(scratch, first));
  accGraph_t graph = end();
  accGraphExec_t exec = nullptr;
  CHECK_OK(accGraphInstantiate(&exec, graph));
  alpha = 100; // The host's scalar was read at the call, and its array is read at each launch.
  for (const float value : {1.0f, 5.0f}) {
    pageable[1] = value;
    launch(exec);
  }
  CHECK_OK(accMemcpy(pinned, x, sizeof pageable, accMemcpyDeviceToHost));
  CHECK_EQ(pinned[1], 18);
  CHECK_OK(accGraphExecDestroy(exec));
  CHECK_OK(accGraphDestroy(graph));

  begin();
  CHECK(accblasSdot(blas, 4, x, 1, x, 1, &alpha) != ACCBLAS_STATUS_SUCCESS);
  accGetLastError();
  end_fails(accErrorStreamCaptureInvalidated);
  CHECK_OK(accblasDestroy(blas));
}

#define SPOILS(call, error)                                                                        \
  (begin(), CHECK_FAILS(call, error),                                                              \
   CHECK_EQ(status_of(first), accStreamCaptureStatusInvalidated),                                  \
   end_fails(accErrorStreamCaptureInvalidated))

static void callback(accStream_t, accError_t, void *) {}

static void refusals() {
  void *memory = nullptr;
  SPOILS(accStreamSynchronize(first), accErrorStreamCaptureUnsupported);
  SPOILS(accStreamQuery(first), accErrorStreamCaptureUnsupported);
  SPOILS(accDeviceSynchronize(), accErrorStreamCaptureUnsupported);
  SPOILS(accMalloc(&memory, 1 << 30), accErrorStreamCaptureUnsupported);
  SPOILS(accStreamAddCallback(first, callback, nullptr, 0), accErrorStreamCaptureUnsupported);
  SPOILS(accMemcpy(pinned, x, 4, accMemcpyDeviceToHost), accErrorStreamCaptureImplicit);
  SPOILS((accEventRecord(forked, first), accEventSynchronize(forked)), accErrorCapturedEvent);
  CHECK_OK(accEventRecord(joined, second));
  SPOILS(accStreamWaitEvent(first, joined), accErrorStreamCaptureIsolation);
  CHECK_FAILS(accStreamBeginCapture(accStreamLegacy, accStreamCaptureModeGlobal),
              accErrorStreamCaptureUnsupported);
  end_fails(accErrorIllegalState);

  begin();
  CHECK_FAILS(accStreamBeginCapture(first, accStreamCaptureModeGlobal), accErrorIllegalState);
  split();
  accLaunch(add)(1, 4, 0, second)(y, 2);
  end_fails(accErrorStreamCaptureUnjoined);

  begin();
  split();
  accGraph_t graph = nullptr;
  CHECK_FAILS(accStreamEndCapture(second, &graph), accErrorStreamCaptureUnmatched);
  end_fails(accErrorStreamCaptureInvalidated);

  begin();
  CHECK_FAILS(accStreamSynchronize(first), accErrorStreamCaptureUnsupported);
  CHECK_FAILS(accMemsetAsync(x, 0, 4, first), accErrorStreamCaptureInvalidated);
  end_fails(accErrorStreamCaptureInvalidated);
}

static void modes() {
  const auto allocate = [] {
    void *memory = nullptr;
    CHECK_OK(accMalloc(&memory, 16));
    CHECK_OK(accFree(memory));
  };
  begin(accStreamCaptureModeRelaxed);
  allocate();
  CHECK_OK(accGraphDestroy(end()));

  begin(accStreamCaptureModeThreadLocal);
  std::thread(allocate).join();
  accStreamCaptureMode mode = accStreamCaptureModeRelaxed;
  CHECK_OK(accThreadExchangeStreamCaptureMode(&mode));
  CHECK_EQ(mode, accStreamCaptureModeGlobal);
  allocate();
  CHECK_OK(accThreadExchangeStreamCaptureMode(&mode));
  std::thread(end_fails, accErrorStreamCaptureWrongThread).join();
}

int main() {
  require_device();
  CHECK_OK(accStreamCreate(&first));
  CHECK_OK(accStreamCreate(&second));
  CHECK_OK(accEventCreate(&forked));
  CHECK_OK(accEventCreate(&joined));
  CHECK_OK(accMalloc(&x, 4 * sizeof *x));
  CHECK_OK(accMalloc(&y, 4 * sizeof *y));
  CHECK_OK(accMallocHost(&pinned, 4 * sizeof *pinned));
  streams_and_updates();
  libraries_and_memory();
  refusals();
  modes();
  return check_status();
}
