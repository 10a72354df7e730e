// Messages between processes, on MPI_COMM_WORLD. A communicator of its own would have to be made by
// all processes together, and only some of them may have ranks.
#include "ccl/wire.h"

#include <acc/process.h>

#include <mpi.h>
#include <stdlib.h>

enum { TAG = 32749 }; // Near the largest that every MPI allows.

typedef struct Sending {
  struct Sending *next;
  Message *message;
  MPI_Request request;
} Sending;

static Sending *unfinished;

static accclResult_t fail_in_mpi(void) {
  return fail(accclRemoteError, "a call of MPI failed: see whether another process has ended");
}

bool wire_is_up(void) {
  int started = 0, finalized = 0;
  MPI_Initialized(&started);
  MPI_Finalized(&finalized);
  return started && !finalized;
}

int wire_process(void) {
  int rank;
  return wire_is_up() && MPI_Comm_rank(MPI_COMM_WORLD, &rank) == MPI_SUCCESS ? rank
                                                                             : accProcessIndex();
}

static accclResult_t start_sending(int process, Sending *sending) {
  size_t words = message_words(sending->message->bytes);
  REQUIRE_OR(
      fail(accclInvalidUsage,
           "MPI is not running: start the processes with mpirun, and call MPI_Finalize last"),
      wire_is_up());
  REQUIRE(words <= INT_MAX, "between processes, a call can send up to 16 GiB: divide it");
  REQUIRE_OR(fail_in_mpi(), MPI_Isend(sending->message, (int)words, MPI_UINT64_T, process, TAG,
                                      MPI_COMM_WORLD, &sending->request) == MPI_SUCCESS);
  return accclSuccess;
}

accclResult_t wire_send(int process, Message *message) {
  Sending *sending = malloc(sizeof *sending);
  if (sending) *sending = (Sending){.next = unfinished, .message = message};
  accclResult_t result =
      sending ? start_sending(process, sending) : fail(accclSystemError, "out of host memory");
  if (result == accclSuccess) {
    unfinished = sending;
  } else {
    free(sending);
    free(message);
  }
  return result;
}

bool wire_has_sent_all(void) {
  for (Sending **link = &unfinished, *sending; (sending = *link);) {
    int is_done = 0;
    if (MPI_Test(&sending->request, &is_done, MPI_STATUS_IGNORE) == MPI_SUCCESS && !is_done) {
      link = &sending->next;
      continue;
    }
    *link = sending->next;
    free(sending->message);
    free(sending);
  }
  return !unfinished;
}

accclResult_t wire_receive(Message **message) {
  int has_arrived = 0, words = 0;
  MPI_Status status;
  *message = NULL;
  if (!wire_is_up()) return accclSuccess;
  REQUIRE_OR(fail_in_mpi(),
             MPI_Iprobe(MPI_ANY_SOURCE, TAG, MPI_COMM_WORLD, &has_arrived, &status) == MPI_SUCCESS);
  if (!has_arrived) return accclSuccess;
  MPI_Get_count(&status, MPI_UINT64_T, &words);
  Message *arrived = malloc((size_t)words * WORD_BYTES);
  REQUIRE_MEMORY(arrived);
  if (MPI_Recv(arrived, words, MPI_UINT64_T, status.MPI_SOURCE, TAG, MPI_COMM_WORLD,
               MPI_STATUS_IGNORE) != MPI_SUCCESS) {
    free(arrived);
    return fail_in_mpi();
  }
  *message = arrived;
  return accclSuccess;
}
