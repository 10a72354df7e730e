/* <acc/ccl.h>: collective communication among devices, for C and C++, in place of <nccl.h>. Link to
 * acc::ccl_cpu, acc::ccl_cuda or acc::ccl_hip.
 *
 * Every rank of a communicator makes the same collective calls in the same order. Each is work in a
 * stream, on device memory. A thread that calls for several ranks puts those calls in a group. On
 * the CPU, ranks in different processes talk through MPI.
 *
 * No function aborts, or prints for a bad argument. A NULL pointer, or a bad rank, type or
 * operation, gives accclInvalidArgument. */
#ifndef ACC_CCL_H
#define ACC_CCL_H

#include <acc/detail/begin.h>

#include <acc/bfloat16.h>
#include <acc/half.h>
#include <acc/runtime.h>

#include ACC_BACKEND_PART_(ccl)

#ifdef ACC_BACKEND_DECLARES_
#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* Makes the id of a new communicator. One rank calls this, and passes the id to the others. */
accclResult_t accclGetUniqueId(accclUniqueId *id);

/* Joins the current device to a communicator of `count` ranks, and waits for the others. A thread
 * that joins several ranks does so in a group. The caller destroys each. */
accclResult_t accclCommInitRank(accclComm_t *comm, int count, accclUniqueId id, int rank);

/* Makes all the ranks of one communicator in this process. With NULL `devices`, they are on the
 * first `count` devices. */
accclResult_t accclCommInitAll(accclComm_t *comms, int count, const int *devices);

/* Finalize waits for the rank's work. Destroy waits too, and then frees the communicator. Abort
 * frees it without waiting. */
accclResult_t accclCommFinalize(accclComm_t comm);
accclResult_t accclCommDestroy(accclComm_t comm);
accclResult_t accclCommAbort(accclComm_t comm);

/* What the rank was made with, and whether its work has failed. */
accclResult_t accclCommCount(const accclComm_t comm, int *count);
accclResult_t accclCommUserRank(const accclComm_t comm, int *rank);
accclResult_t accclCommCuDevice(const accclComm_t comm, int *device);
accclResult_t accclCommGetAsyncError(accclComm_t comm, accclResult_t *error);

/* Combine `count` elements of each rank, for all ranks or for the root. The buffers may be the
 * same. */
accclResult_t accclAllReduce(const void *from, void *to, size_t count, accclDataType_t type,
                             accclRedOp_t op, accclComm_t comm, accStream_t stream);
accclResult_t accclReduce(const void *from, void *to, size_t count, accclDataType_t type,
                          accclRedOp_t op, int root, accclComm_t comm, accStream_t stream);

/* The same for `count` times the number of ranks elements. Rank i gets the `count` results that
 * start at i * count. */
accclResult_t accclReduceScatter(const void *from, void *to, size_t count, accclDataType_t type,
                                 accclRedOp_t op, accclComm_t comm, accStream_t stream);

/* Copy the root's elements to all ranks. */
accclResult_t accclBroadcast(const void *from, void *to, size_t count, accclDataType_t type,
                             int root, accclComm_t comm, accStream_t stream);
accclResult_t accclBcast(void *data, size_t count, accclDataType_t type, int root, accclComm_t comm,
                         accStream_t stream);

/* Gives each rank the `count` elements of all, in the order of ranks. */
accclResult_t accclAllGather(const void *from, void *to, size_t count, accclDataType_t type,
                             accclComm_t comm, accStream_t stream);

/* Between two ranks, which give the same size. Sends and receives that must overlap go in a group.
 */
accclResult_t accclSend(const void *from, size_t count, accclDataType_t type, int peer,
                        accclComm_t comm, accStream_t stream);
accclResult_t accclRecv(void *to, size_t count, accclDataType_t type, int peer, accclComm_t comm,
                        accStream_t stream);

/* The calling thread's calls between these two start together, at the outermost end. If one of them
 * was refused, none starts. */
accclResult_t accclGroupStart(void);
accclResult_t accclGroupEnd(void);

/* ACCCL_VERSION_CODE. */
accclResult_t accclGetVersion(int *version);

/* A few words on a result, and a line on the latest failure, which may be empty. `comm` may be
 * NULL. */
const char *accclGetErrorString(accclResult_t result);
const char *accclGetLastError(accclComm_t comm);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif

#include <acc/detail/end.h>

#endif
