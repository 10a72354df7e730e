#include "post.h"

#include "wire.h"

#include <acc/process.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SECONDS_UNTIL_WARNING = 60, NANOSECONDS = 1000000000 };
// Nothing wakes a waiting thread when another process's message arrives, or on an abort, so it
// polls for them. These are the pauses, in nanoseconds.
enum { WIRE_PAUSE = 50000, ABORT_PAUSE = 10000000 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t delivered = PTHREAD_COND_INITIALIZER;
static Message *inbox, **end_of_inbox = &inbox;

// ---- With the lock held ----

static void deliver(Message *message) {
  message->next = NULL;
  *end_of_inbox = message;
  end_of_inbox = &message->next;
  pthread_cond_broadcast(&delivered);
}

static Message *take(Address wanted) {
  for (Message **link = &inbox, *message; (message = *link); link = &message->next) {
    const Address *own = &message->address;
    if (own->communicator != wanted.communicator || own->from != wanted.from ||
        own->to != wanted.to || own->purpose != wanted.purpose)
      continue;
    *link = message->next;
    if (!*link) end_of_inbox = link;
    return message;
  }
  return NULL;
}

static void warn_of_stall(void) {
  static bool has_warned;
  if (!has_warned)
    fprintf(stderr,
            "acc: a rank has waited %d s for another. On the CPU a call of <acc/ccl.h> returns "
            "only when its data has come, so ranks need a thread each, or one group; and each "
            "needs its own thread to launch a graph\n",
            SECONDS_UNTIL_WARNING);
  has_warned = true;
}

// One step of a wait that began at `start`.
static accclResult_t await_news(time_t start) {
  Message *arrived;
  TRY(wire_receive(&arrived));
  if (arrived) {
    deliver(arrived);
    return accclSuccess;
  }
  struct timespec until;
  timespec_get(&until, TIME_UTC);
  if (until.tv_sec - start > SECONDS_UNTIL_WARNING) warn_of_stall();
  until.tv_nsec += wire_is_up() ? WIRE_PAUSE : ABORT_PAUSE;
  until.tv_sec += until.tv_nsec / NANOSECONDS;
  until.tv_nsec %= NANOSECONDS;
  pthread_cond_timedwait(&delivered, &lock, &until);
  return accclSuccess;
}

// ---- For any thread ----

accclResult_t post_send(int process, Address address, const void *contents, size_t bytes) {
  Message *message = calloc(message_words(bytes), WORD_BYTES);
  REQUIRE_MEMORY(message);
  message->address = address;
  message->bytes = bytes;
  if (bytes) memcpy(message->contents, contents, bytes);
  accclResult_t result = accclSuccess;
  pthread_mutex_lock(&lock);
  if (process == THIS_PROCESS)
    deliver(message);
  else
    result = wire_send(process, message);
  pthread_mutex_unlock(&lock);
  return result;
}

Message *post_take(Address address) {
  pthread_mutex_lock(&lock);
  Message *message = take(address);
  pthread_mutex_unlock(&lock);
  return message;
}

accclResult_t post_receive(Address address, const atomic_bool *is_aborted, Message **message) {
  accclResult_t result = accclSuccess;
  pthread_mutex_lock(&lock);
  for (time_t start = time(NULL); !(*message = take(address)) && result == accclSuccess;)
    result =
        *is_aborted ? fail(accclInvalidUsage, "the communicator was aborted") : await_news(start);
  pthread_mutex_unlock(&lock);
  return *message ? accclSuccess : result;
}

accclResult_t post_flush(void) {
  accclResult_t result = accclSuccess;
  pthread_mutex_lock(&lock);
  for (time_t start = time(NULL); result == accclSuccess && !wire_has_sent_all();)
    result = await_news(start);
  pthread_mutex_unlock(&lock);
  return result;
}

static const char *start_wire(void) {
  if (wire_is_up() || accNumProcesses() == 1) return NULL;
  if (accWaitForEveryone() != accSuccess) return accProcessError();
  // An id that was made before now has the launcher's number for its process.
  return wire_process() == accProcessIndex()
             ? NULL
             : "MPI and the launcher number the processes differently: call accWaitForEveryone "
               "before accclGetUniqueId";
}

const char *post_connect(void) {
  static const char *obstacle;
  pthread_mutex_lock(&lock);
  if (!obstacle) obstacle = start_wire();
  const char *found = obstacle;
  pthread_mutex_unlock(&lock);
  return found;
}

int post_process(void) {
  pthread_mutex_lock(&lock);
  int process = wire_process();
  pthread_mutex_unlock(&lock);
  return process;
}
