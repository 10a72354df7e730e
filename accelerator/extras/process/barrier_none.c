// Without MPI there is no way to reach the other processes, and pretending would hide a race.
#include "barrier.h"

accError_t barrier_wait(const ProcessPlace *place, const char **why) {
  (void)place;
  *why = "accWaitForEveryone needs MPI with several processes: install libopenmpi-dev (or another "
         "MPI) and build the process library again";
  return accErrorNotSupported;
}

accError_t barrier_share(const ProcessPlace *place, void *data, int bytes, const char **why) {
  (void)data, (void)bytes;
  return barrier_wait(place, why);
}
