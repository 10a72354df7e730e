// MPI's barrier, used only once it is certain that MPI's world is this run. An MPI that does not
// know the launcher gives each process a world of its own, whose barrier would wait for nobody.
#include "barrier.h"

#include <mpi.h>
#include <stdlib.h>
#include <string.h>

static const char other_launcher[] =
    "accWaitForEveryone cannot reach the other processes: start them with the mpirun of the MPI "
    "that the process library was built with";

// MPI_Finalize waits for the others, so a failing process skips it and lets mpirun end the run.
static void finalize_after_success(int status, void *unused) {
  (void)unused;
  int finalized = 0;
  MPI_Finalized(&finalized);
  if (status == 0 && !finalized) MPI_Finalize();
}

static bool start_mpi(void) {
  int provided;
  return MPI_Init_thread(NULL, NULL, MPI_THREAD_SERIALIZED, &provided) == MPI_SUCCESS &&
         on_exit(finalize_after_success, NULL) == 0;
}

accError_t barrier_wait(const ProcessPlace *place, const char **why) {
  int started = 0, finalized = 0, size = 0;
  MPI_Initialized(&started);
  MPI_Finalized(&finalized);
  *why = "accWaitForEveryone was called after MPI_Finalize: call it earlier";
  if (finalized) return accErrorOperatingSystem;
  *why = other_launcher;
  if (!started && !place->speaks_mpi) return accErrorNotSupported;
  *why = "MPI did not start: see its own message";
  if (!started && !start_mpi()) return accErrorOperatingSystem;
  *why = other_launcher;
  if (MPI_Comm_size(MPI_COMM_WORLD, &size) != MPI_SUCCESS || size != place->count)
    return accErrorNotSupported;
  *why = "MPI_Barrier failed: see whether another process has ended";
  return MPI_Barrier(MPI_COMM_WORLD) == MPI_SUCCESS ? accSuccess : accErrorOperatingSystem;
}

// A broadcast needs the main process's rank in MPI, which need not be 0 and which the others do not
// know. So they contribute zeros to a bitwise OR.
accError_t barrier_share(const ProcessPlace *place, void *data, int bytes, const char **why) {
  if (place->index != 0) memset(data, 0, (size_t)bytes);
  *why = "MPI_Allreduce failed: see whether another process has ended";
  return MPI_Allreduce(MPI_IN_PLACE, data, bytes, MPI_BYTE, MPI_BOR, MPI_COMM_WORLD) == MPI_SUCCESS
             ? accSuccess
             : accErrorOperatingSystem;
}
