// A launch made by a kernel runs after its parent's grid, which is one of the orders that CUDA
// allows.
#include "launch.h"

#include "engine_log.h"
#include "fault.h"
#include "function.h"
#include "loops.h"
#include "profile.h"
#include "spin.h"
#include "stream.h"
#include "thread_pool.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A GPU gives a thread at most 512 KiB. The rest is for the C library and for sanitizers.
enum { DEFAULT_STACK_KIB = 640, MIN_STACK_KIB = 32, MAX_STACK_KIB = 1024 * 1024 };
// Host frames can be this much larger than the device's, which accLimitStackSize is chosen for.
enum { HOST_FRAME_FACTOR = 8, BODY_ALIGNMENT = 128 };

// A launch's command has these operands.
typedef struct {
  accCpuLaunch launch;
  const accCpuKernel *kernel;
} Launch;

typedef struct Child {
  struct Child *next;
  Launch launch;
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
  size_t asked = device_stack_size() * HOST_FRAME_FACTOR, usual = (size_t)DEFAULT_STACK_KIB * 1024;
  return asked > usual ? asked : usual;
}

static bool fits(dim3 shape, unsigned x, unsigned y, unsigned z) {
  return shape.x && shape.y && shape.z && shape.x <= x && shape.y <= y && shape.z <= z;
}

static accError_t check_configuration(const accCpuLaunch *launch, const accCpuKernel *kernel) {
  dim3 block = launch->block;
  if (!fits(launch->grid, DEVICE_MAX_GRID_X, DEVICE_MAX_GRID_YZ, DEVICE_MAX_GRID_YZ) ||
      !fits(block, DEVICE_MAX_BLOCK_XY, DEVICE_MAX_BLOCK_XY, DEVICE_MAX_BLOCK_Z) ||
      block.x * block.y * block.z > DEVICE_MAX_THREADS_PER_BLOCK)
    return accErrorInvalidConfiguration;
  if (kernel && ((kernel->maxThreads && (size_t)block.x * block.y * block.z > kernel->maxThreads) ||
                 kernel->sharedBytes > DEVICE_SHARED_PER_BLOCK))
    return accErrorInvalidValue;
  if (launch->sharedBytes && launch->sharedBytes > function_dynamic_shared_limit(launch->kernel))
    return accErrorInvalidValue;
  return accSuccess;
}

// Gives a copy of a launch its own copy of the kernel's arguments.
static accError_t retain_body(void *operands) {
  accCpuLaunch *launch = operands;
  if (!launch->bodyBytes) return accErrorNotSupported;
  void *body;
  if (posix_memalign(&body, BODY_ALIGNMENT, launch->bodyBytes) != 0)
    return accErrorMemoryAllocation;
  launch->body = memcpy(body, launch->body, launch->bodyBytes);
  return accSuccess;
}

static void release_body(void *operands) { free((void *)((accCpuLaunch *)operands)->body); }

static accError_t add_child(const accCpuLaunch *launch, const accCpuKernel *kernel) {
  if (!launch->bodyBytes) {
    fault_report(&accCpuThreadIdx, "cannot launch the expression %s; name the kernel",
                 launch->name);
    fault_stop(accErrorNotSupported);
  }
  Child *child = malloc(sizeof *child);
  if (!child) return accErrorMemoryAllocation;
  child->launch = (Launch){*launch, kernel};
  accError_t error = retain_body(&child->launch);
  if (error == accSuccess)
    child->next = atomic_exchange(&this_worker->grid->children, child);
  else
    free(child);
  return error;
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
static accError_t run_grid(const Launch *whole, Worker *worker) {
  const accCpuLaunch *launch = &whole->launch;
  unsigned threads = launch->block.x * launch->block.y * launch->block.z;
  Grid grid = {.launch = launch,
               .kernel = whole->kernel,
               .in_loops = whole->kernel && whole->kernel->places &&
                           threads >= whole->kernel->leastLoopThreads && loops_are_supported(),
               .device = device_current(),
               .blocks = (uint64_t)launch->grid.x * launch->grid.y * launch->grid.z,
               .block_threads = threads,
               .stack_size = stack_size()};
  engine_log_note(&grid);
  long long start = profile_is_on() ? spin_now() : 0;
  thread_pool_run(&grid, worker);
  if (start) profile_note(&grid, spin_now() - start);
  accError_t fault = grid.fault;
  for (Child *child = reverse(grid.children), *next = NULL; child; child = next) {
    if (fault == accSuccess) fault = run_grid(&child->launch, worker);
    next = child->next;
    release_body(&child->launch);
    free(child);
  }
  return fault;
}

static accError_t run_launch(const void *operands) {
  Worker *worker = worker_get();
  if (!worker) return accErrorMemoryAllocation;
  fault_watch_crashes();
  // As on a GPU, the launch itself has succeeded, and later calls report the fault.
  accError_t fault = run_grid(operands, worker);
  if (fault != accSuccess) device_set_fault(fault);
  return accSuccess;
}

static accError_t start(const accCpuLaunch *launch, const accCpuKernel *kernel) {
  if (in_kernel()) {
    accError_t error = check_configuration(launch, kernel);
    return error != accSuccess ? error : add_child(launch, kernel);
  }
  accError_t error = device_fault();
  if (error == accSuccess) error = check_configuration(launch, kernel);
  if (error == accSuccess) error = stream_check_launch(launch->stream);
  if (error != accSuccess) return error;
  Launch operands = {*launch, kernel};
  accCpuCommand command = {.kind = accCpuCommandLaunch,
                           .stream = launch->stream,
                           .run = run_launch,
                           OPERANDS(operands),
                           .retain = retain_body,
                           .release = release_body};
  return accCpuSubmit(&command);
}

int accCpuLaunchMayWait(void) { return in_kernel() || command_is_intercepted(); }

void launch_start(const accCpuLaunch *launch, const accCpuKernel *kernel) {
  error_record(start(launch, kernel));
}

void accCpuRun(const accCpuLaunch *launch) { launch_start(launch, NULL); }
