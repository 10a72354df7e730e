// One rank's view of a communicator.
#pragma once

#include "post.h"

struct accclComm {
  atomic_uint holders; // The program, and each call that has yet to finish.
  uint64_t id;
  int rank, count, device;
  atomic_bool is_aborted;
  _Atomic accclResult_t error; // Of the latest work that failed.
  int processes[];             // Where each rank is.
};

void communicator_release(accclComm_t comm);
