// Checks a launch as CUDA does, and runs it before returning, which is a legal order for streams.
// A launch made by a kernel runs after its parent's grid, which is legal too.
#include "fault.h"
#include "thread_pool.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A GPU gives a thread at most 512 KiB. The rest is for the C library and for sanitizers.
enum { DEFAULT_STACK_KIB = 640, MIN_STACK_KIB = 32, MAX_STACK_KIB = 1024 * 1024 };
// Host frames can be this much larger than the device's, which accLimitStackSize is chosen for.
enum { HOST_FRAME_FACTOR = 8, BODY_ALIGNMENT = 128 };

typedef struct Child {
  struct Child *next;
  accCpuLaunch launch;
  _Alignas(BODY_ALIGNMENT) char body[];
} Child;

static size_t chosen_stack_size; // 0 unless ACC_CPU_STACK_KIB is set.

static void read_stack_setting(void) {
  const char *text = getenv("ACC_CPU_STACK_KIB");
  if (!text || !*text) return;
  char *end = NULL;
  long kib = strtol(text, &end, 10);
  if (!*end && kib >= MIN_STACK_KIB && kib <= MAX_STACK_KIB)
    chosen_stack_size = (size_t)kib * 1024;
  else
    fprintf(stderr, "acc: ignoring ACC_CPU_STACK_KIB=%s; set it to a number from %d to %d\n", text,
            MIN_STACK_KIB, MAX_STACK_KIB);
}

static size_t stack_size(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, read_stack_setting);
  if (chosen_stack_size) return chosen_stack_size;
  size_t asked = limit_stack_size() * HOST_FRAME_FACTOR, usual = (size_t)DEFAULT_STACK_KIB * 1024;
  return asked > usual ? asked : usual;
}

static bool fits(dim3 shape, unsigned x, unsigned y, unsigned z) {
  return shape.x && shape.y && shape.z && shape.x <= x && shape.y <= y && shape.z <= z;
}

static accError_t check_configuration(const accCpuLaunch *launch) {
  dim3 block = launch->block;
  if (!fits(launch->grid, DEVICE_MAX_GRID_X, DEVICE_MAX_GRID_YZ, DEVICE_MAX_GRID_YZ) ||
      !fits(block, DEVICE_MAX_BLOCK_XY, DEVICE_MAX_BLOCK_XY, DEVICE_MAX_BLOCK_Z) ||
      block.x * block.y * block.z > DEVICE_MAX_THREADS_PER_BLOCK)
    return accErrorInvalidConfiguration;
  if (launch->sharedBytes && launch->sharedBytes > function_dynamic_shared_limit(launch->kernel))
    return accErrorInvalidValue;
  return accSuccess;
}

static accError_t defer(const accCpuLaunch *launch) {
  if (!launch->bodyBytes) {
    fault_report(&accCpuThreadIdx, "cannot launch %s through a variable; name the kernel",
                 launch->name);
    fault_stop(accErrorNotSupported);
  }
  size_t size = (sizeof(Child) + launch->bodyBytes + BODY_ALIGNMENT - 1) / BODY_ALIGNMENT;
  Child *child = aligned_alloc(BODY_ALIGNMENT, size * BODY_ALIGNMENT);
  if (!child) return accErrorMemoryAllocation;
  child->launch = *launch;
  child->launch.body = memcpy(child->body, launch->body, launch->bodyBytes);
  child->next = atomic_exchange(&this_worker->grid->children, child);
  return accSuccess;
}

static Child *reverse(Child *children) {
  Child *reversed = NULL;
  while (children) {
    Child *child = children;
    children = child->next;
    child->next = reversed;
    reversed = child;
  }
  return reversed;
}

// Returns the fault that stopped the kernel or one of its descendants.
static accError_t run(const accCpuLaunch *launch, Worker *worker) {
  Grid grid = {.launch = launch,
               .blocks = (uint64_t)launch->grid.x * launch->grid.y * launch->grid.z,
               .block_threads = launch->block.x * launch->block.y * launch->block.z,
               .stack_size = stack_size()};
  thread_pool_run(&grid, worker);
  accError_t fault = grid.fault;
  for (Child *child = reverse(grid.children), *next = NULL; child; child = next) {
    if (fault == accSuccess) fault = run(&child->launch, worker);
    next = child->next;
    free(child);
  }
  return fault;
}

static accError_t start(const accCpuLaunch *launch) {
  if (in_kernel()) {
    accError_t error = check_configuration(launch);
    return error != accSuccess ? error : defer(launch);
  }
  accError_t error = error_sticky();
  if (error == accSuccess) error = check_configuration(launch);
  if (error == accSuccess) error = stream_check_launch(launch->stream);
  if (error != accSuccess) return error;
  Worker *worker = worker_get();
  if (!worker) return accErrorMemoryAllocation;
  fault_watch_crashes();
  // As on a GPU, the launch itself has succeeded, and later calls report the fault.
  accError_t fault = run(launch, worker);
  if (fault != accSuccess) error_set_sticky(fault);
  return accSuccess;
}

void accCpuRun(const accCpuLaunch *launch) { error_record(start(launch)); }
