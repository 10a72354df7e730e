// Creating and destroying communicators. Each rank that joins sends its location to the process
// that made the id. One rank of that process acts as the host: it collects the locations, and sends
// the whole list to every rank.
#include "communicator.h"

#include "group.h"
#include "operands/scratch.h"

#include <string.h>
#include <unistd.h>

// An accclUniqueId holds this.
typedef struct {
  uint64_t communicator;
  uint64_t origin; // Tells its process from any other, with or without a launcher.
  int process;
} Identity;

typedef struct {
  int rank, count, process;
} Joiner;

typedef struct {
  accclComm_t comm;
  int host; // A process.
} Joining;

static uint64_t random_word(void) {
  uint64_t word = 0;
  getentropy(&word, sizeof word);
  return word | 1;
}

static uint64_t this_origin(void) {
  static _Atomic uint64_t seed;
  atomic_compare_exchange_strong(&seed, &(uint64_t){0}, random_word());
  return seed + (uint64_t)getpid();
}

static Address address_for(uint64_t communicator, int purpose, int to) {
  return (Address){.communicator = communicator, .to = to, .purpose = purpose};
}

// Also leaves an empty message in this process. The first rank to take it becomes the host.
accclResult_t accclGetUniqueId(accclUniqueId *id) {
  REQUIRE_POINTER(id);
  Identity identity = {random_word(), this_origin(), post_process()};
  memcpy(memset(id, 0, sizeof *id), &identity, sizeof identity);
  return post_send(THIS_PROCESS, address_for(identity.communicator, FOR_HOST, 0), NULL, 0);
}

// ---- Joining ----

static int route_to(int process) { return process == post_process() ? THIS_PROCESS : process; }

static accclResult_t announce(const void *record) {
  const Joining *joining = record;
  Joiner joiner = {joining->comm->rank, joining->comm->count, post_process()};
  return post_send(joining->host, address_for(joining->comm->id, FOR_JOINING, 0), &joiner,
                   sizeof joiner);
}

// If the ranks disagree, each is sent an empty list.
static accclResult_t act_as_host(accclComm_t comm) {
  SCRATCH Joiner *joiners = calloc((size_t)comm->count, sizeof *joiners);
  SCRATCH bool *has_joined = calloc((size_t)comm->count, sizeof *has_joined);
  REQUIRE_MEMORY(joiners && has_joined);
  size_t bytes = (size_t)comm->count * sizeof *comm->processes;
  for (Joiner *joiner = joiners; joiner < joiners + comm->count; joiner++) {
    SCRATCH Message *message = NULL;
    TRY(post_receive(address_for(comm->id, FOR_JOINING, 0), &comm->is_aborted, &message));
    memcpy(joiner, message->contents, sizeof *joiner);
    if (joiner->count != comm->count || has_joined[joiner->rank]) {
      bytes = 0;
      continue;
    }
    has_joined[joiner->rank] = true;
    comm->processes[joiner->rank] = joiner->process;
  }
  for (const Joiner *joiner = joiners; joiner < joiners + comm->count; joiner++)
    TRY(post_send(route_to(joiner->process), address_for(comm->id, FOR_ROSTER, joiner->rank),
                  comm->processes, bytes));
  return accclSuccess;
}

static accclResult_t await_roster(const void *record) {
  accclComm_t comm = ((const Joining *)record)->comm;
  SCRATCH Message *office = post_take(address_for(comm->id, FOR_HOST, 0));
  if (office) TRY(act_as_host(comm));
  SCRATCH Message *roster = NULL;
  TRY(post_receive(address_for(comm->id, FOR_ROSTER, comm->rank), &comm->is_aborted, &roster));
  TRY(post_flush());
  REQUIRE_OR(fail(accclInvalidUsage, "two ranks have the same number, or give different counts"),
             roster->bytes);
  memcpy(comm->processes, roster->contents, roster->bytes);
  for (int rank = 0; rank < comm->count; rank++)
    comm->processes[rank] = route_to(comm->processes[rank]);
  return accclSuccess;
}

// All its ranks are in this process, until a roster says otherwise.
static accclResult_t make(accclComm_t *made, uint64_t id, int rank, int count, int device) {
  accclComm_t comm = *made = malloc(sizeof *comm + (size_t)count * sizeof *comm->processes);
  REQUIRE_MEMORY(comm);
  *comm =
      (struct accclComm){.holders = 1, .id = id, .rank = rank, .count = count, .device = device};
  for (int i = 0; i < count; i++) comm->processes[i] = THIS_PROCESS;
  return accclSuccess;
}

accclResult_t accclCommInitRank(accclComm_t *comm, int count, accclUniqueId id, int rank) {
  Identity identity;
  int device;
  memcpy(&identity, &id, sizeof identity);
  REQUIRE_POINTER(comm);
  REQUIRE(rank >= 0 && rank < count, "the rank must be from 0 to the count less 1");
  REQUIRE(identity.communicator, "the id is not from accclGetUniqueId");
  REQUIRE_OR(fail(accclUnhandledCudaError, "there is no device"),
             accGetDevice(&device) == accSuccess);
  const char *obstacle = count > 1 ? post_connect() : NULL;
  // If this process made the id, all the ranks may be in this process, and need no connection.
  bool is_from_here = identity.origin == this_origin();
  REQUIRE_OR(fail(accclSystemError, obstacle), is_from_here || !obstacle);
  REQUIRE_OR(fail(accclSystemError, "the id is from another process, which only MPI can reach: "
                                    "start the processes with mpirun"),
             is_from_here || identity.process != post_process());
  TRY(make(comm, identity.communicator, rank, count, device));
  Joining joining = {*comm, is_from_here ? THIS_PROCESS : identity.process};
  accclResult_t result = group_add(announce, await_roster, &joining, sizeof joining);
  if (result != accclSuccess) {
    communicator_release(*comm);
    *comm = NULL;
  }
  return result;
}

accclResult_t accclCommInitAll(accclComm_t *comms, int count, const int *devices) {
  int present = 0;
  REQUIRE_POINTER(comms);
  REQUIRE(count >= 1, "a communicator needs a rank");
  accGetDeviceCount(&present);
  for (int rank = 0; rank < count; rank++) {
    int device = devices ? devices[rank] : rank;
    REQUIRE(device >= 0 && device < present,
            "there is no such device: ACC_CPU_DEVICES sets their number");
  }
  uint64_t id = random_word();
  for (int rank = 0; rank < count; rank++)
    TRY(make(&comms[rank], id, rank, count, devices ? devices[rank] : rank));
  return accclSuccess;
}

// ---- Ending ----

void communicator_release(accclComm_t comm) {
  if (--comm->holders == 0) free(comm);
}

accclResult_t accclCommFinalize(accclComm_t comm) {
  int current;
  if (!comm) return accclSuccess;
  bool has_waited =
      !accGetDevice(&current) && !accSetDevice(comm->device) && !accDeviceSynchronize();
  REQUIRE_OR(fail(accclUnhandledCudaError, "the device's work has failed"),
             has_waited && !accSetDevice(current));
  return accclSuccess;
}

accclResult_t accclCommDestroy(accclComm_t comm) {
  accclResult_t result = accclCommFinalize(comm);
  if (comm) communicator_release(comm);
  return result;
}

accclResult_t accclCommAbort(accclComm_t comm) {
  if (!comm) return accclSuccess;
  comm->is_aborted = true;
  communicator_release(comm);
  return accclSuccess;
}

// ---- Queries ----

accclResult_t accclCommCount(const accclComm_t comm, int *count) {
  REQUIRE_POINTER(comm && count);
  *count = comm->count;
  return accclSuccess;
}

accclResult_t accclCommUserRank(const accclComm_t comm, int *rank) {
  REQUIRE_POINTER(comm && rank);
  *rank = comm->rank;
  return accclSuccess;
}

accclResult_t accclCommCuDevice(const accclComm_t comm, int *device) {
  REQUIRE_POINTER(comm && device);
  *device = comm->device;
  return accclSuccess;
}

accclResult_t accclCommGetAsyncError(accclComm_t comm, accclResult_t *error) {
  REQUIRE_POINTER(comm && error);
  *error = comm->error;
  return accclSuccess;
}

accclResult_t accclGetVersion(int *version) {
  REQUIRE_POINTER(version);
  *version = ACCCL_VERSION_CODE;
  return accclSuccess;
}
