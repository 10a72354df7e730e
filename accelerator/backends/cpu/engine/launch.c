#include "launch.h"

#include "children.h"
#include "engine_log.h"
#include "fault.h"
#include "function.h"
#include "grid_barrier.h"
#include "loops.h"
#include "module.h"
#include "profile.h"
#include "spin.h"
#include "stream.h"
#include "submit.h"
#include "thread_pool.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A GPU gives a thread at most 512 KiB. The rest is for the C library and for sanitizers.
enum { DEFAULT_STACK_KIB = 640, MIN_STACK_KIB = 32, MAX_STACK_KIB = 1024 * 1024 };
// A program chooses accLimitStackSize for a GPU's stack frames. The host's frames can be 8 times as
// large.
enum { HOST_FRAME_FACTOR = 8, BODY_ALIGNMENT = 128 };
// nvcc's limit on a kernel's arguments is just under 32 KiB.
enum { MOST_ARGUMENT_BYTES = 32764 };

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

static uint64_t volume(dim3 shape) { return (uint64_t)shape.x * shape.y * shape.z; }

static bool fits(dim3 shape, unsigned x, unsigned y, unsigned z) {
  return shape.x && shape.y && shape.z && shape.x <= x && shape.y <= y && shape.z <= z;
}

static accError_t check_configuration(const accCpuLaunch *launch, const accCpuKernel *kernel) {
  dim3 block = launch->block;
  if (!fits(launch->grid, DEVICE_MAX_GRID_X, DEVICE_MAX_GRID_YZ, DEVICE_MAX_GRID_YZ) ||
      !fits(block, DEVICE_MAX_BLOCK_XY, DEVICE_MAX_BLOCK_XY, DEVICE_MAX_BLOCK_Z) ||
      volume(block) > DEVICE_MAX_THREADS_PER_BLOCK)
    return accErrorInvalidConfiguration;
  bool exceeds_launch_bounds = kernel && kernel->maxThreads && volume(block) > kernel->maxThreads;
  if (exceeds_launch_bounds || (kernel && kernel->sharedBytes > DEVICE_SHARED_PER_BLOCK))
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

// As on a GPU, the launch itself succeeds, and later calls report a fault.
static accError_t run_launch(const void *operands) {
  const Launch *whole = operands;
  const accCpuLaunch *launch = &whole->launch;
  Worker *worker = worker_get();
  if (!worker) return accErrorMemoryAllocation;
  fault_watch_crashes();
  unsigned threads = (unsigned)volume(launch->block);
  Grid grid = {.launch = launch,
               .kernel = whole->kernel,
               .in_loops = whole->kernel && whole->kernel->places &&
                           threads >= whole->kernel->leastLoopThreads && loops_are_supported(),
               .device = device_current(),
               .blocks = volume(launch->grid),
               .block_threads = threads,
               .stack_size = stack_size(),
               .watch = observer ? observer->watch_launch(launch, whole->kernel) : NULL,
               .barrier = whole->is_cooperative ? &(GridBarrier)NEW_GRID_BARRIER : NULL};
  engine_log_note(&grid);
  long long start = settings_profile() ? spin_now() : 0;
  thread_pool_run(&grid, worker);
  if (grid.watch) observer->end_launch(grid.watch);
  if (start) profile_note(&grid, spin_now() - start);
  if (grid.fault != accSuccess) device_set_fault(grid.fault);
  children_finish(&grid);
  return accSuccess;
}

// All the blocks must fit on the device at once.
static accError_t check_cooperation(const accCpuLaunch *launch) {
  int blocks;
  TRY(accOccupancyMaxActiveBlocksPerMultiprocessor(
      &blocks, launch->kernel, (int)volume(launch->block), launch->sharedBytes));
  bool fit = volume(launch->grid) <= (uint64_t)blocks * (uint64_t)settings_thread_count();
  return fit ? accSuccess : accErrorCooperativeLaunchTooLarge;
}

bool launch_is_loaded(const Launch *whole) {
  return !whole->kernel || module_find_kernel(whole->launch.kernel) == whole->kernel;
}

accError_t launch_check(const Launch *whole) {
  accError_t error = check_configuration(&whole->launch, whole->kernel);
  return error == accSuccess && whole->is_cooperative ? check_cooperation(&whole->launch) : error;
}

accError_t launch_submit(const Launch *whole) {
  const accCpuLaunch *launch = &whole->launch;
  accError_t error = device_fault(device_current());
  if (error == accSuccess) error = launch_check(whole);
  if (error == accSuccess) error = stream_check_launch(launch->stream);
  if (error != accSuccess) return error;
  if (in_kernel() && !launch->bodyBytes) {
    fault_report(&accCpuThreadIdx, "cannot launch the expression %s; name the kernel",
                 launch->name);
    fault_stop(accErrorNotSupported);
  }
  accCpuCommand command = {.kind = accCpuCommandLaunch,
                           .stream = launch->stream,
                           .run = run_launch,
                           OPERANDS(*whole),
                           .retain = retain_body,
                           .release = release_body};
  return accCpuSubmit(&command);
}

int launch_sees_indices(void) { return true; }

accError_t launch_submit_compiled(Launch whole, void **arguments) {
  const accCpuKernel *kernel = whole.kernel;
  if (kernel->argumentBytes > MOST_ARGUMENT_BYTES) return accErrorInvalidValue;
  _Alignas(BODY_ALIGNMENT) char block[kernel->argumentBytes + 1];
  for (size_t i = 0; i < kernel->parameterCount; i++) {
    if (!arguments || !arguments[i]) return accErrorInvalidValue;
    memcpy(block + kernel->parameters[i].offset, arguments[i], kernel->parameters[i].bytes);
  }
  accCpuLaunch *launch = &whole.launch;
  launch->name = kernel->name;
  launch->kernel = kernel->address;
  launch->body = block;
  launch->bodyBytes = sizeof block;
  launch->runThread = kernel->runThread;
  launch->runBlock = NULL;
  launch->seesIndices = launch_sees_indices;
  return launch_submit(&whole);
}

int accCpuLaunchMayWait(void) { return submit_may_keep(); }

void accCpuRun(const accCpuLaunch *launch) {
  error_record(launch_submit(&(Launch){.launch = *launch}));
}
