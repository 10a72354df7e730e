// Makes and frees what a host thread needs to run blocks.
#include "worker.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { SHARED_ALIGNMENT = 1024, SIGNAL_STACK_BYTES = 128 * 1024 };

__thread uint3 accCpuThreadIdx ACC_CPU_TLS, accCpuBlockIdx ACC_CPU_TLS;
__thread dim3 accCpuBlockDim ACC_CPU_TLS = {1, 1, 1}, accCpuGridDim ACC_CPU_TLS = {1, 1, 1};
__thread accCpuThread *accCpuFiber ACC_CPU_TLS;
__thread accCpuBlock accCpuRunning ACC_CPU_TLS;
__thread Worker *this_worker ACC_CPU_TLS;

__attribute__((weak)) void __asan_poison_memory_region(const volatile void *start, size_t size);
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *start, size_t size);

static pthread_key_t worker_key;

// The handler for a stack overflow needs a stack of its own. If the thread has one already, it is
// kept.
static void add_signal_stack(Worker *worker) {
  stack_t stack;
  if (sigaltstack(NULL, &stack) != 0 || !(stack.ss_flags & SS_DISABLE)) return;
  worker->signal_stack = malloc(SIGNAL_STACK_BYTES);
  stack = (stack_t){.ss_sp = worker->signal_stack, .ss_size = SIGNAL_STACK_BYTES};
  if (worker->signal_stack) sigaltstack(&stack, NULL);
}

static void free_worker(void *data) {
  Worker *worker = data;
  stack_t stack;
  if (sigaltstack(NULL, &stack) == 0 && stack.ss_sp == worker->signal_stack)
    sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
  this_worker = NULL;
  stacks_free(&worker->stacks);
  free(worker->signal_stack);
  free(worker->dynamic_shared);
  free(worker->static_shared.start);
  free(worker->loops.start);
  free(worker);
}

static void create_key(void) { pthread_key_create(&worker_key, free_worker); }

Worker *worker_get(void) {
  if (this_worker) return this_worker;
  Worker *worker = aligned_alloc(_Alignof(Worker), sizeof *worker);
  char *shared = aligned_alloc(SHARED_ALIGNMENT, DEVICE_SHARED_PER_BLOCK_OPT_IN);
  if (!worker || !shared) {
    free(worker);
    free(shared);
    return NULL;
  }
  memset(worker, 0, sizeof *worker);
  worker->dynamic_shared = shared;
  worker->shared_bytes = DEVICE_SHARED_PER_BLOCK_OPT_IN;
  add_signal_stack(worker);

  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, create_key);
  pthread_setspecific(worker_key, worker);
  return this_worker = worker;
}

bool room_reserve(Room *room, size_t bytes) {
  if (bytes <= room->bytes) return true;
  void *start;
  if (posix_memalign(&start, SHARED_ALIGNMENT, bytes) != 0) return false;
  free(room->start);
  *room = (Room){start, bytes};
  return true;
}

void worker_allow_shared(Worker *worker, size_t bytes) {
  if (!__asan_poison_memory_region || bytes == worker->shared_bytes) return;
  __asan_poison_memory_region(worker->dynamic_shared, DEVICE_SHARED_PER_BLOCK_OPT_IN);
  __asan_unpoison_memory_region(worker->dynamic_shared, bytes);
  worker->shared_bytes = bytes;
}

void *accCpuDynamicShared(void) {
  Worker *worker = worker_get();
  return worker ? worker->dynamic_shared : NULL;
}

const void **accCpuMailboxes(void) { return this_worker->mailboxes; }

FIBER_FRAME void worker_leave_fiber(Worker *worker) {
  Stack *stack = accCpuFiber ? stack_of(worker, accCpuFiber) : worker->carrier_stack;
  accCpuFiber = NULL;
  accCpuContext unused;
  fiber_switch(&unused, stack, &worker->host, &worker->host_stack);
  abort();
}
