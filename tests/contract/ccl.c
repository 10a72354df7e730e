// <acc/ccl.h> among the devices of one process, from one thread.
// Libraries: ccl
// Environment: ACC_CPU_DEVICES=3
#include "check.h"

#include <acc/ccl.h>

#include <string.h>

enum { MOST_RANKS = 3, COUNT = 5, ROOM = MOST_RANKS * COUNT };

static int ranks;
static accclComm_t comms[MOST_RANKS];
static accStream_t streams[MOST_RANKS];
static int *in[MOST_RANKS], *out[MOST_RANKS];

static int given(int rank, int i) { return (rank + 2) * (i - 3); }

static void wait_for_all(void) {
  for (int rank = 0; rank < ranks; rank++) CHECK_OK(accStreamSynchronize(streams[rank]));
}

static void start(void) {
  for (int rank = 0; rank < ranks; rank++)
    for (int i = 0; i < ROOM; i++) in[rank][i] = given(rank, i), out[rank][i] = 99;
  CHECK_OK(accclGroupStart());
}

// Makes the call for each `rank` in one group, and waits.
#define IN_ALL(call)                                                                               \
  do {                                                                                             \
    start();                                                                                       \
    for (int rank = 0; rank < ranks; rank++) CHECK_OK(call);                                       \
    CHECK_OK(accclGroupEnd());                                                                     \
    wait_for_all();                                                                                \
  } while (0)
#define OWN comms[rank], streams[rank]
#define CHECK_ALL(array, count, want)                                                              \
  for (int rank = 0; rank < ranks; rank++)                                                         \
    for (int i = 0; i < (count); i++) CHECK_EQ((array)[rank][i], want)

static int combined(accclRedOp_t op, int i) {
  int total = given(0, i);
  for (int rank = 1; rank < ranks; rank++) {
    int next = given(rank, i);
    if (op == accclMax || op == accclMin)
      total = (next > total) == (op == accclMax) ? next : total;
    else
      total = op == accclProd ? total * next : total + next;
  }
  return op == accclAvg ? total / ranks : total;
}

static void collectives(void) {
  const int last = ranks - 1;
  const accclRedOp_t ops[] = {accclSum, accclProd, accclMax, accclMin, accclAvg};
  for (const accclRedOp_t *op = ops; op < ops + sizeof ops / sizeof *ops; op++) {
    IN_ALL(accclAllReduce(in[rank], in[rank], COUNT, accclInt32, *op, OWN));
    CHECK_ALL(in, COUNT + 1, i < COUNT ? combined(*op, i) : given(rank, i));
  }
  IN_ALL(accclReduce(in[rank], out[rank], COUNT, accclInt32, accclSum, last, OWN));
  CHECK_ALL(out, COUNT, rank == last ? combined(accclSum, i) : 99);
  IN_ALL(accclReduceScatter(in[rank], out[rank], COUNT, accclInt32, accclMax, OWN));
  CHECK_ALL(out, COUNT, combined(accclMax, rank * COUNT + i));
  IN_ALL(accclBroadcast(in[rank], out[rank], COUNT, accclInt32, last, OWN));
  CHECK_ALL(out, COUNT, given(last, i));
  IN_ALL(accclBcast(in[rank], COUNT, accclInt32, 0, OWN));
  CHECK_ALL(in, COUNT, given(0, i));
  IN_ALL(accclAllGather(in[rank], out[rank], COUNT, accclInt32, OWN));
  CHECK_ALL(out, ranks * COUNT, given(i / COUNT, i % COUNT));
  IN_ALL(accclRecv(out[rank], COUNT, accclInt32, (rank + 1) % ranks, OWN) ||
         accclSend(in[rank], COUNT, accclInt32, (rank + last) % ranks, OWN));
  CHECK_ALL(out, COUNT, given((rank + 1) % ranks, i));
}

// The first rank brings `value` and the others zero bits, and the largest is taken.
static void other_types(void) {
  const struct {
    accclDataType_t type;
    unsigned long long value, largest;
  } cases[] = {{accclUint8, 0xff, 0xff},    {accclInt8, 0xff, 0},
               {accclUint64, ~0ULL, ~0ULL}, {accclInt64, ~0ULL, 0},
               {accclHalf, 0x3e00, 0x3e00}, {accclHalf, 0xbe00, 0},
               {accclFloat, 0xbfc00000, 0}, {accclDouble, 0x3ff8000000000001, 0x3ff8000000000001}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    CHECK_OK(accclGroupStart());
    for (int rank = 0; rank < ranks; rank++) {
      memcpy(in[rank], rank ? &(unsigned long long){0} : &cases[i].value, sizeof cases[i].value);
      CHECK_OK(accclAllReduce(in[rank], in[rank], 1, cases[i].type, accclMax, OWN));
    }
    CHECK_OK(accclGroupEnd());
    wait_for_all();
    CHECK(memcmp(in[ranks - 1], ranks > 1 ? &cases[i].largest : &cases[i].value,
                 sizeof cases[i].value) == 0);
  }
}

static void a_rank_alone_in_a_graph(void) {
  accclUniqueId id;
  accclComm_t comm;
  accGraph_t graph;
  accGraphExec_t exec;
  CHECK_OK(accSetDevice(0));
  CHECK_OK(accclGetUniqueId(&id));
  CHECK_OK(accclCommInitRank(&comm, 1, id, 0));
  CHECK_OK(accStreamBeginCapture(streams[0], accStreamCaptureModeGlobal));
  CHECK_OK(accclAllReduce(in[0], out[0], 1, accclInt32, accclSum, comm, streams[0]));
  CHECK_OK(accStreamEndCapture(streams[0], &graph));
  CHECK_OK(accGraphInstantiateWithFlags(&exec, graph, 0));
  for (int round = 1; round <= 2; round++) {
    *in[0] = round;
    CHECK_OK(accGraphLaunch(exec, streams[0]));
    wait_for_all();
    CHECK_EQ(*out[0], round);
  }
  CHECK_OK(accGraphExecDestroy(exec));
  CHECK_OK(accGraphDestroy(graph));
  CHECK_OK(accclCommDestroy(comm));
}

static void bad_arguments(void) {
  CHECK_EQ(accclBcast(in[0], 1, accclInt32, ranks, comms[0], 0), accclInvalidArgument);
  CHECK_EQ(accclAllReduce(in[0], in[0], 1, accclInt32, accclSum, NULL, 0), accclInvalidArgument);
  CHECK_EQ(accclCommCount(comms[0], NULL), accclInvalidArgument);
  CHECK_EQ(accclGroupEnd(), accclInvalidUsage);
  CHECK_OK(accclGroupStart());
  CHECK_OK(accclAllReduce(in[0], in[0], 1, accclInt32, accclSum, comms[0], streams[0]));
  CHECK_EQ(accclBcast(in[0], 1, accclInt32, ranks, comms[ranks - 1], 0), accclInvalidArgument);
  CHECK_EQ(accclGroupEnd(), accclInvalidArgument);
  CHECK(*accclGetErrorString(accclInvalidUsage));
}

int main(void) {
  require_device();
  CHECK_OK(accGetDeviceCount(&ranks));
  if (ranks > MOST_RANKS) ranks = MOST_RANKS;
  accclUniqueId id;
  CHECK_OK(accclGetUniqueId(&id));
  CHECK_OK(accclGroupStart());
  for (int rank = 0; rank < ranks; rank++) {
    CHECK_OK(accSetDevice(rank));
    CHECK_OK(accStreamCreate(&streams[rank]));
    CHECK_OK(accMallocManaged((void **)&in[rank], ROOM * sizeof(int), accMemAttachGlobal));
    CHECK_OK(accMallocManaged((void **)&out[rank], ROOM * sizeof(int), accMemAttachGlobal));
    CHECK_OK(accclCommInitRank(&comms[rank], ranks, id, rank));
  }
  CHECK_OK(accclGroupEnd());
  collectives();
  for (int rank = 0; rank < ranks; rank++) CHECK_OK(accclCommDestroy(comms[rank]));

  int count = 0, own = -1, device = -1;
  CHECK_OK(accclCommInitAll(comms, ranks, NULL));
  CHECK_OK(accclCommCount(comms[ranks - 1], &count) || accclCommUserRank(comms[ranks - 1], &own) ||
           accclCommCuDevice(comms[ranks - 1], &device));
  CHECK(count == ranks && own == ranks - 1 && device == own);
  other_types();
  a_rank_alone_in_a_graph();
  bad_arguments();
  for (int rank = 0; rank < ranks; rank++) CHECK_OK(accclCommDestroy(comms[rank]));
  return check_status();
}
