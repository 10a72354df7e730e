// The public queries, over one reading of the environment.
#include <acc/process.h>

#include "barrier.h"
#include "launcher.h"

#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

static ProcessPlace the_place;
static _Thread_local const char *latest_failure;

static void read_place(void) { the_place = launcher_read_place(); }

static const ProcessPlace *place(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, read_place);
  return &the_place;
}

// A query has no status to return, and a run in which no process is the main one must say why.
static int answer(int number) {
  static atomic_flag reported = ATOMIC_FLAG_INIT;
  if (number < 0 && !atomic_flag_test_and_set(&reported))
    fprintf(stderr, "acc: error: %s\n", place()->error);
  return number;
}

int accProcessIndex(void) { return answer(place()->index); }
int accLocalProcessIndex(void) { return answer(place()->local_index); }
int accNumProcesses(void) { return answer(place()->count); }
bool accIsDistributed(void) { return accNumProcesses() > 1; }
bool accIsMainProcess(void) { return accProcessIndex() == 0; }
bool accIsLocalMainProcess(void) { return accLocalProcessIndex() == 0; }

static accError_t finish(accError_t status, const char *why) {
  if (status != accSuccess) latest_failure = why;
  return status;
}

accError_t accSelectProcessDevice(void) {
  if (place()->local_index < 0) return finish(accErrorInvalidValue, place()->error);
  int devices = 0;
  accError_t status = accGetDeviceCount(&devices);
  if (status == accSuccess)
    status = devices > 0 ? accSetDevice(place()->local_index % devices) : accErrorNoDevice;
  return finish(status, accGetErrorString(status));
}

accError_t accWaitForEveryone(void) {
  if (place()->count < 0) return finish(accErrorInvalidValue, place()->error);
  if (place()->count == 1) return accSuccess;
  const char *why = NULL;
  accError_t status = barrier_wait(place(), &why);
  return finish(status, why);
}

accError_t accBroadcastFromMainProcess(void *data, size_t bytes) {
  if (!data || bytes > INT_MAX)
    return finish(accErrorInvalidValue,
                  "accBroadcastFromMainProcess needs a pointer, and less than 2 GiB");
  accError_t status = accWaitForEveryone();
  if (status != accSuccess || place()->count == 1) return status;
  const char *why = NULL;
  status = barrier_share(place(), data, (int)bytes, &why);
  return finish(status, why);
}

const char *accProcessError(void) {
  if (latest_failure) return latest_failure;
  return place()->error[0] ? place()->error : NULL;
}
