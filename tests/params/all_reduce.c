// Each process has two ranks, on a thread each. Prints what every rank agrees on.
#include <acc/ccl.h>
#include <acc/process.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

// Far more than MPI sends without waiting for the receiver.
enum { COUNT = 1 << 18, THREADS = 2 };

static accclUniqueId id;

static void check(int status) {
  if (status == 0) return;
  fprintf(stderr, "%d: %s\n", status, accclGetLastError(NULL));
  exit(1);
}

static void *run_rank(void *thread) {
  int device = *(int *)thread, rank = accProcessIndex() * THREADS + device,
      count = accNumProcesses() * THREADS;
  accclComm_t comm;
  float *data;
  check(accSetDevice(device));
  check(accclCommInitRank(&comm, count, id, rank));
  check(accMallocManaged((void **)&data, COUNT * sizeof *data, accMemAttachGlobal));
  for (int i = 0; i < COUNT; i++) data[i] = (float)((rank + 1) * (i % 7));
  check(accclAllReduce(data, data, COUNT, accclFloat, accclSum, comm, NULL));
  check(accclGroupStart());
  check(accclSend(data, COUNT, accclFloat, (rank + 1) % count, comm, NULL));
  check(accclRecv(data, COUNT, accclFloat, (rank + count - 1) % count, comm, NULL));
  check(accclGroupEnd());
  check(accStreamSynchronize(NULL));
  for (int i = 0; i < COUNT; i++) check(data[i] != data[1] * (float)(i % 7));
  printf("%g\n", data[1]);
  check(accclAllReduce(data, data, 1 + (rank == 0), accclFloat, accclSum, comm, NULL) !=
        accclInvalidUsage);
  check(accclAllReduce(data, data, 1, accclFloat, accclSum, comm, NULL) != accclInvalidUsage);
  check(accFree(data));
  check(accclCommDestroy(comm));
  return NULL;
}

int main(void) {
  ACC_ON_MAIN_PROCESS { check(accclGetUniqueId(&id)); }
  check(accBroadcastFromMainProcess(&id, sizeof id));
  pthread_t other;
  check(pthread_create(&other, NULL, run_rank, &(int){1}));
  run_rank(&(int){0});
  return pthread_join(other, NULL);
}
