// Gathers a sharded model through <acc/ccl.h>. It is a header apart, so that only programs that
// use it link that library.
#ifndef ACC_PARAMS_GATHER_H
#define ACC_PARAMS_GATHER_H

#include <acc/detail/begin.h>

#include <acc/ccl.h>
#include <acc/params.h>

static inline accError_t accTransferThroughCcl_(void *data, size_t bytes, int peer, bool sends,
                                                void *userData) {
  accclComm_t comm = (accclComm_t)userData;
  accclResult_t result = sends ? accclSend(data, bytes, accclUint8, peer, comm, 0)
                               : accclRecv(data, bytes, accclUint8, peer, comm, 0);
  return result == accclSuccess ? accStreamSynchronize(0) : accErrorOperatingSystem;
}

// accModelGatherWith. The ranks of `comm` are the numbers of the processes, and its device is the
// current one.
static inline accError_t accModelGather(accModel_t model, accModel_t *whole, accclComm_t comm) {
  return accModelGatherWith(model, whole, accTransferThroughCcl_, comm);
}

#include <acc/detail/end.h>

#endif
