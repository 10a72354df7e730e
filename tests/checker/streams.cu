// Races between commands, and the ways to order them.
#include <acc/rand.h>

#include <cstdio>
#include <initializer_list>

// Reports are told apart by their places, so each case has kernels of its own.
#define WRITER(name)                                                                               \
  __global__ void name(int *data) { data[threadIdx.x] = 1; }
#define READER(name)                                                                               \
  __global__ void name(const int *data, int *out) { out[threadIdx.x] = data[threadIdx.x]; }

WRITER(write)
READER(read)
WRITER(write_unordered)    // race kernels
READER(read_unordered)     // race kernels
WRITER(write_fetched)      // race copy
READER(read_filled)        // race fill
WRITER(write_early)        // race event
READER(read_early)         // race event
WRITER(write_by_default)   // race default
READER(read_apart)         // race default
READER(read_forgotten)     // race forgotten
WRITER(write_shared)       // race forgotten
WRITER(write_in_graph)     // race graph
READER(read_in_graph)      // race graph
WRITER(write_by_old_graph) // race reused
READER(read_by_new_graph)  // race reused
READER(read_staged)        // race staged
READER(read_random)        // race library
WRITER(write_pooled)       // race free

constexpr size_t bytes = 32 * sizeof(int);

static int *fresh() {
  int *start;
  accMalloc(&start, 2 * bytes);
  accMemset(start, 0, 2 * bytes);
  accDeviceSynchronize();
  return start;
}

static accStream_t a, b, c, d, apart;
static accEvent_t event;
static int *data, *outs[4];

static void follow(accStream_t later, accStream_t earlier) {
  accEventRecord(event, earlier);
  accStreamWaitEvent(later, event);
}

static void ordered() {
  data = fresh();
  accLaunch(write)(1, 32, 0, a)(data);
  accLaunch(write)(1, 32, 0, b)(data + 32);
  follow(b, a);
  follow(apart, b);
  accLaunch(read)(1, 32, 0, apart)(data, outs[0]);
  accStreamSynchronize(apart);
  accLaunch(write)(1, 32, 0, a)(data);
  accLaunch(write)(1, 32)(data);
  accLaunch(write)(1, 32, 0, b)(data);
  accEventRecord(event, b);
  accEventSynchronize(event);
  accMemsetAsync(data, 0, bytes, apart);
}

static void unordered() {
  data = fresh();
  accLaunch(write_unordered)(1, 32, 0, a)(data);
  accLaunch(read_unordered)(1, 32, 0, b)(data, outs[0]);

  data = fresh();
  accLaunch(write_fetched)(1, 32, 0, a)(data);
  accMemcpyAsync(outs[0], data, bytes, accMemcpyDeviceToDevice, b); // race copy

  data = fresh();
  accMemsetAsync(data + 31, 0, 1, a); // race fill
  accLaunch(read_filled)(1, 32, 0, b)(data, outs[0]);

  data = fresh();
  const int pageable[32] = {};
  accMemcpyAsync(data, pageable, bytes, accMemcpyHostToDevice, a); // race staged
  accLaunch(read_staged)(1, 32, 0, b)(data, outs[0]);

  data = fresh();
  follow(b, a);
  accLaunch(write_early)(1, 32, 0, a)(data);
  accLaunch(read_early)(1, 32, 0, b)(data, outs[0]);

  data = fresh();
  accLaunch(write_by_default)(1, 32)(data);
  accLaunch(read_apart)(1, 32, 0, apart)(data, outs[0]);

  data = fresh();
  accLaunch(read)(1, 32, 0, a)(data, outs[0]);
  accLaunch(read_forgotten)(1, 32, 0, b)(data, outs[1]);
  accLaunch(read)(1, 32, 0, c)(data, outs[2]);
  accLaunch(read)(1, 32, 0, d)(data, outs[3]);
  follow(a, c);
  follow(a, d);
  accLaunch(write_shared)(1, 32, 0, a)(data);
}

static void graph() {
  data = fresh();
  accStreamBeginCapture(a, accStreamCaptureModeGlobal);
  accLaunch(write)(1, 32, 0, a)(data);
  follow(b, a);
  accLaunch(read)(1, 32, 0, b)(data, outs[1]);
  accLaunch(write_in_graph)(1, 32, 0, a)(data + 32);
  accLaunch(read_in_graph)(1, 32, 0, b)(data + 32, outs[1]);
  follow(a, b);
  accLaunch(write)(1, 32, 0, a)(data);
  accGraph_t captured;
  accGraphExec_t exec;
  accStreamEndCapture(a, &captured);
  accGraphInstantiate(&exec, captured);
  accGraphLaunch(exec, d);
  accGraphLaunch(exec, c);
  accLaunch(write)(1, 32, 0, c)(outs[1]);
}

// The second executable graph is likely to get the first one's address, but does not follow it.
static void graphs_at_one_address() {
  accGraph_t writing, reading;
  accGraphExec_t exec;
  data = fresh();
  accStreamBeginCapture(a, accStreamCaptureModeGlobal);
  accLaunch(write_by_old_graph)(1, 32, 0, a)(data);
  accStreamEndCapture(a, &writing);
  accStreamBeginCapture(a, accStreamCaptureModeGlobal);
  accLaunch(read_by_new_graph)(1, 32, 0, a)(data, outs[0]);
  accStreamEndCapture(a, &reading);

  accGraphInstantiate(&exec, writing);
  accGraphLaunch(exec, a);
  accGraphExecDestroy(exec);
  accGraphInstantiate(&exec, reading);
  accGraphLaunch(exec, b);
}

static void library_and_pool() {
  accrandGenerator_t generator;
  accrandCreateGenerator(&generator, ACCRAND_RNG_PSEUDO_DEFAULT);
  accrandSetStream(generator, a);
  accDeviceSynchronize();
  accMalloc(&data, bytes);
  accrandGenerate(generator, reinterpret_cast<unsigned *>(data), 32); // race library
  accLaunch(read)(1, 32, 0, a)(data, outs[0]);
  accLaunch(read_random)(1, 32, 0, b)(data, outs[1]);

  accMallocAsync(&data, bytes, a);
  follow(b, a);
  accLaunch(write_pooled)(1, 32, 0, b)(data);
  accFreeAsync(data, a); // race free
}

int main() {
  for (accStream_t *stream : {&a, &b, &c, &d}) accStreamCreate(stream);
  accStreamCreateWithFlags(&apart, accStreamNonBlocking);
  accEventCreate(&event);
  for (int *&out : outs) out = fresh();
  ordered();
  unordered();
  graph();
  graphs_at_one_address();
  library_and_pool();
  puts("done");
}
