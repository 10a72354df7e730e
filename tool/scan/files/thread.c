#include "scan/files/thread.h"

typedef struct {
  GThreadFunc job;
  void *data;
  GAsyncQueue *started;
} Start;

static void *announce_and_run(void *shared) {
  Start start = *(Start *)shared;
  g_async_queue_push(start.started, shared);
  g_async_queue_unref(start.started);
  return start.job(start.data);
}

GThread *thread_start(const char *name, GThreadFunc job, void *data) {
  g_autoptr(GAsyncQueue) started = g_async_queue_new();
  Start start = {job, data, g_async_queue_ref(started)};
  GThread *thread = g_thread_new(name, announce_and_run, &start);
  g_async_queue_pop(started);
  return thread;
}
