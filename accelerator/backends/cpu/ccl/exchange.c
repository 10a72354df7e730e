// Collectives, sends and receives. Each is two commands: one sends the rank's elements straight to
// all that need them, and the other waits for those of the others.
#include "communicator.h"
#include "group.h"
#include "operands/scratch.h"
#include "reduction.h"

#include <acc/cpu/command.h>

#include <string.h>

// From `first` up to `end`.
typedef struct {
  int first, end;
} Ranks;

typedef struct {
  accclComm_t comm;
  accStream_t stream;
  const char *from;
  char *to;
  size_t count; // Of each message.
  accclDataType_t type;
  Ranks receivers, senders;
  bool is_for_peer;
  bool scatters; // Whether each receiver gets its own run of `from`.
  bool reduces;  // If not, the senders' elements are put one after another.
  accclRedOp_t op;
} Exchange;

static size_t bytes_of(const Exchange *exchange) {
  return exchange->count * reduction_element_bytes(exchange->type);
}

static Address address_of(const Exchange *exchange, int from, int to) {
  return (Address){exchange->comm->id, from, to, exchange->is_for_peer ? FOR_PEER : FOR_COLLECTIVE};
}

// ---- The work ----

static accclResult_t send_all(const Exchange *exchange) {
  accclComm_t comm = exchange->comm;
  size_t bytes = bytes_of(exchange);
  for (int to = exchange->receivers.first; to < exchange->receivers.end; to++)
    TRY(post_send(comm->processes[to], address_of(exchange, comm->rank, to),
                  exchange->from + (exchange->scatters ? (size_t)to * bytes : 0), bytes));
  return accclSuccess;
}

static accclResult_t receive_into(const Exchange *exchange, Message **messages,
                                  const void **contents) {
  accclComm_t comm = exchange->comm;
  int count = exchange->senders.end - exchange->senders.first;
  size_t bytes = bytes_of(exchange);
  bool have_same_size = true;
  for (int i = 0; i < count; i++) {
    TRY(post_receive(address_of(exchange, exchange->senders.first + i, comm->rank),
                     &comm->is_aborted, &messages[i]));
    contents[i] = messages[i]->contents;
    have_same_size &= messages[i]->bytes == bytes;
  }
  TRY(post_flush());
  REQUIRE_OR(fail(accclInvalidUsage, "the ranks gave different sizes"), have_same_size);
  if (exchange->reduces && count)
    reduction_combine(exchange->type, exchange->op, contents, count, exchange->count, exchange->to);
  for (int i = 0; i < count && !exchange->reduces; i++)
    memcpy(exchange->to + (size_t)i * bytes, contents[i], bytes);
  return accclSuccess;
}

static accclResult_t receive_all(const Exchange *exchange) {
  size_t ranks = (size_t)exchange->comm->count;
  SCRATCH Message **messages = (Message **)calloc(ranks, sizeof *messages);
  SCRATCH const void **contents = (const void **)calloc(ranks, sizeof *contents);
  REQUIRE_MEMORY(messages && contents);
  accclResult_t result = receive_into(exchange, messages, contents);
  for (size_t i = 0; i < ranks; i++) free(messages[i]);
  return result;
}

// ---- Commands ----

static accError_t note_outcome(const Exchange *exchange, accclResult_t result) {
  if (result != accclSuccess) exchange->comm->error = result;
  return result == accclSuccess ? accSuccess : accErrorUnknown;
}

static accError_t run_send(const void *exchange) {
  return note_outcome(exchange, send_all(exchange));
}
static accError_t run_receive(const void *exchange) {
  return note_outcome(exchange, receive_all(exchange));
}

static accError_t retain(void *exchange) {
  ((Exchange *)exchange)->comm->holders++;
  return accSuccess;
}

static void release(void *exchange) { communicator_release(((Exchange *)exchange)->comm); }

// The null stream is that of the rank's device, whichever is current.
static accclResult_t submit(Exchange exchange, accError_t (*run)(const void *)) {
  accCpuCommand command = {.kind = accCpuCommandCommunication,
                           .stream = exchange.stream,
                           .run = run,
                           .operands = &exchange,
                           .operandBytes = sizeof exchange,
                           .retain = retain,
                           .release = release};
  int current = 0;
  retain(&exchange); // Another thread may abort the communicator meanwhile.
  accGetDevice(&current);
  accSetDevice(exchange.comm->device);
  accError_t error = accCpuSubmit(&command);
  accSetDevice(current);
  accclResult_t result = error == accSuccess ? accclSuccess
                         : error == accErrorUnknown
                             ? exchange.comm->error
                             : fail(accclUnhandledCudaError, accGetErrorString(error));
  release(&exchange);
  return result;
}

static accclResult_t submit_send(const void *exchange) {
  return submit(*(const Exchange *)exchange, run_send);
}
static accclResult_t submit_receive(const void *exchange) {
  return submit(*(const Exchange *)exchange, run_receive);
}

static accclResult_t start(Exchange exchange) {
  bool sends = exchange.receivers.end > exchange.receivers.first,
       receives = exchange.senders.end > exchange.senders.first;
  REQUIRE(reduction_element_bytes(exchange.type), "there is no such type");
  REQUIRE((unsigned)exchange.op <= accclAvg, "there is no such operation");
  REQUIRE(exchange.count <= SIZE_MAX / 16 / (size_t)exchange.comm->count, "the count is too large");
  REQUIRE_OR(
      fail(exchange.comm->error, "earlier work of the communicator has failed: make a new one"),
      !exchange.comm->error);
  if (!exchange.count) return accclSuccess;
  REQUIRE_POINTER((exchange.from || !sends) && (exchange.to || !receives));
  return group_add(submit_send, submit_receive, &exchange, sizeof exchange);
}

// ---- The functions ----

static Ranks all_of(accclComm_t comm) { return (Ranks){0, comm->count}; }
static Ranks only(int rank) { return (Ranks){rank, rank + 1}; }
static Ranks all_if_root(accclComm_t comm, int root) {
  return comm->rank == root ? all_of(comm) : (Ranks){0};
}

#define REQUIRE_RANK(comm, rank)                                                                   \
  REQUIRE((comm) && (rank) >= 0 && (rank) < (comm)->count, "the communicator has no such rank")

accclResult_t accclAllReduce(const void *from, void *to, size_t count, accclDataType_t type,
                             accclRedOp_t op, accclComm_t comm, accStream_t stream) {
  REQUIRE_POINTER(comm);
  return start((Exchange){comm, stream, from, to, count, type, all_of(comm), all_of(comm),
                          .reduces = true, .op = op});
}

accclResult_t accclReduce(const void *from, void *to, size_t count, accclDataType_t type,
                          accclRedOp_t op, int root, accclComm_t comm, accStream_t stream) {
  REQUIRE_RANK(comm, root);
  return start((Exchange){comm, stream, from, to, count, type, only(root), all_if_root(comm, root),
                          .reduces = true, .op = op});
}

accclResult_t accclReduceScatter(const void *from, void *to, size_t count, accclDataType_t type,
                                 accclRedOp_t op, accclComm_t comm, accStream_t stream) {
  REQUIRE_POINTER(comm);
  return start((Exchange){comm, stream, from, to, count, type, all_of(comm), all_of(comm),
                          .scatters = true, .reduces = true, .op = op});
}

accclResult_t accclBroadcast(const void *from, void *to, size_t count, accclDataType_t type,
                             int root, accclComm_t comm, accStream_t stream) {
  REQUIRE_RANK(comm, root);
  return start((Exchange){comm, stream, from, to, count, type, all_if_root(comm, root),
                          .senders = only(root)});
}

accclResult_t accclBcast(void *data, size_t count, accclDataType_t type, int root, accclComm_t comm,
                         accStream_t stream) {
  return accclBroadcast(data, data, count, type, root, comm, stream);
}

accclResult_t accclAllGather(const void *from, void *to, size_t count, accclDataType_t type,
                             accclComm_t comm, accStream_t stream) {
  REQUIRE_POINTER(comm);
  return start(
      (Exchange){comm, stream, from, to, count, type, all_of(comm), .senders = all_of(comm)});
}

accclResult_t accclSend(const void *from, size_t count, accclDataType_t type, int peer,
                        accclComm_t comm, accStream_t stream) {
  REQUIRE_RANK(comm, peer);
  return start((Exchange){comm, stream, from, NULL, count, type, only(peer), .is_for_peer = true});
}

accclResult_t accclRecv(void *to, size_t count, accclDataType_t type, int peer, accclComm_t comm,
                        accStream_t stream) {
  REQUIRE_RANK(comm, peer);
  return start(
      (Exchange){comm, stream, NULL, to, count, type, .senders = only(peer), .is_for_peer = true});
}
