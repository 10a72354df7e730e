// Blocks run on a fiber, the carrier, even while their threads are a plain loop. So a thread that
// has to wait can keep the stack that it is on, and a kernel can be stopped from anywhere.
#include "grid.h"

#include "children.h"
#include "fault.h"
#include "grid_barrier.h"
#include "loops.h"
#include "module.h"
#include "preempt.h"
#include "scheduler.h"

#include <fenv.h>
#include <string.h>

enum { MAX_CHUNK = 256, CHUNKS_PER_WORKER = 4 };

// Blocks start in order, since some wait for earlier ones. Chunks start at one block, so that a
// block that waits for all others holds none back, and shrink again to share out the last evenly.
static bool claim_chunk(Worker *worker) {
  Grid *grid = worker->grid;
  if (grid->barrier && worker->end_block) grid->barrier->ended++;
  worker->next_block = worker->end_block = 0;
  uint64_t first = atomic_fetch_add(&grid->next_block, worker->chunk);
  if (first >= grid->blocks) return false;
  uint64_t end = first + worker->chunk < grid->blocks ? first + worker->chunk : grid->blocks;
  worker->next_block = first;
  worker->end_block = end;
  if (grid->barrier) return true;

  uint64_t fair = (grid->blocks - end) / ((uint64_t)settings_thread_count() * CHUNKS_PER_WORKER);
  if (worker->chunk < MAX_CHUNK) worker->chunk *= 2;
  if (worker->chunk > fair) worker->chunk = fair ? fair : 1;
  return true;
}

static uint3 index_of_block(uint64_t block, dim3 shape) {
  if (block < shape.x) return (uint3){(unsigned)block, 0, 0};
  uint64_t row = block / shape.x;
  return (uint3){(unsigned)(block % shape.x), (unsigned)(row % shape.y), (unsigned)(row / shape.y)};
}

static bool has_block(Worker *worker) {
  if (atomic_load_explicit(&worker->grid->fault, memory_order_relaxed) != accSuccess) return false;
  return worker->next_block < worker->end_block || claim_chunk(worker);
}

// A thread cannot be preempted in the inline loop, so a carrier's first block tries without it.
static bool may_use_inline_loop(const Grid *grid, bool first_block) {
#ifdef __x86_64__
  if (!__builtin_cpu_supports("avx2")) return false;
#endif
  return grid->launch->runBlock && !first_block && accCpuBlockIdx.x <= accCpuLoopMaxBlock &&
         accCpuBlockIdx.x * accCpuBlockDim.x >= accCpuLoopMinIndex &&
         !atomic_load_explicit(&grid->was_preempted, memory_order_relaxed);
}

static void run_threads(const accCpuLaunch *launch) {
  for (unsigned z = 0; z < launch->block.z; z++)
    for (unsigned y = 0; y < launch->block.y; y++)
      for (unsigned x = 0; x < launch->block.x; x++) {
        accCpuThreadIdx = (uint3){x, y, z};
        launch->runThread(launch->body);
        if (accCpuFiber) return;
      }
}

FIBER_FRAME static void carrier_main(accCpuContext *context) {
  (void)context;
  Worker *worker = this_worker;
  FIBER_ENTERED(worker->carrier_stack);
  const accCpuLaunch *launch = worker->grid->launch;
  bool first_block = true;
  do {
    worker->progress++;
    worker->spinning_since = 0;
    worker->has_last_errors = worker->has_named_barriers = false;
    accCpuBlockIdx = index_of_block(worker->next_block++, launch->grid);
    if (worker->grid->watch) observer->start_block();
    worker->in_inline_loop =
        worker->grid->in_loops || may_use_inline_loop(worker->grid, first_block);
    first_block = false;
    if (worker->grid->in_loops)
      loops_run_block(worker);
    else if (worker->in_inline_loop)
      launch->runBlock(launch->body);
    else
      run_threads(launch);
    if (accCpuFiber) scheduler_end_thread();
  } while (has_block(worker));
  worker_leave_fiber(worker);
}

static accError_t prepare(Worker *worker, const Grid *grid) {
  const accCpuLaunch *launch = grid->launch;
  accCpuBlockDim = launch->block;
  accCpuGridDim = launch->grid;
  accCpuRunning.votes = 0;
  worker->next_block = worker->end_block = 0;
  worker->chunk = 1;
  worker->poll_thread.x = DEVICE_MAX_BLOCK_XY; // No thread has polled yet.
  worker_allow_shared(worker, launch->sharedBytes);
  accCpuThreadIdx.z = 1;
  bool sees_indices = launch->seesIndices();
  accCpuThreadIdx.z = 0;
  if (!sees_indices) {
    fault_report_start(launch,
                       "the program hides its thread indices from libacc_cpu; link it without a "
                       "version script or --exclude-libs, or compile its kernels with -fPIC");
    return accErrorLaunchFailure;
  }
  if (!room_reserve(&worker->static_shared, module_shared_bytes()) ||
      (grid->in_loops && !loops_prepare(worker, grid))) {
    fault_report_start(launch, "no memory for the block's variables; lower ACC_CPU_THREADS");
    return accErrorLaunchOutOfResources;
  }
  stacks_resize(&worker->stacks, grid->stack_size);
  worker->carrier_stack = stacks_set(&worker->stacks, 0);
  if (worker->carrier_stack) return accSuccess;
  fault_report_start(launch, "no memory for the threads' stacks; lower ACC_CPU_STACK_KIB");
  return accErrorLaunchOutOfResources;
}

// Host code may have changed the rounding, turned on traps, or been linked with -ffast-math, which
// flushes subnormal numbers. None of that reaches a GPU.
static bool has_default_arithmetic(void) {
#ifdef __x86_64__
  enum { DEFAULT_MXCSR = 0x1f80, RAISED_FLAGS = 0x3f };
  return (__builtin_ia32_stmxcsr() & ~(unsigned)RAISED_FLAGS) == DEFAULT_MXCSR;
#else
  return false;
#endif
}

static void run_blocks(Worker *worker) {
  fenv_t of_host;
  bool differs = !has_default_arithmetic() && fegetenv(&of_host) == 0;
  if (differs) fesetenv(FE_DFL_ENV);
  // The carrier ends with each block that needed fibers.
  while (has_block(worker)) {
    accCpuContext carrier;
    fiber_prepare(&carrier, worker->carrier_stack, carrier_main);
    fiber_switch(&worker->host, &worker->host_stack, &carrier, worker->carrier_stack);
  }
  if (differs) fesetenv(&of_host);
  // Device code that Thrust calls on this thread is then the one thread of a grid.
  accCpuThreadIdx = accCpuBlockIdx = (uint3){0, 0, 0};
  accCpuBlockDim = accCpuGridDim = (dim3){1, 1, 1};
}

static accError_t *find_last_error(void) {
  Worker *worker = this_worker;
  if (!worker->has_last_errors) memset(worker->last_errors, 0, sizeof worker->last_errors);
  worker->has_last_errors = true;
  return &worker->last_errors[running_rank()];
}

// The API that the kernel's threads call is that of its device, and not this host thread's.
static void run_as_kernel(Grid *grid, Worker *worker) {
  int own_device = device_current();
  device_make_current(grid->device);
  Sink own_sink = command_divert(children_sink(grid));
  error_keep_at(find_last_error);
  run_blocks(worker);
  error_keep_at(NULL);
  command_divert(own_sink);
  device_make_current(own_device);
}

void grid_work(Grid *grid, Worker *worker) {
  accError_t error = prepare(worker, grid);
  if (error != accSuccess) {
    grid->fault = error;
    return;
  }
  worker->grid = grid;
  atomic_signal_fence(memory_order_seq_cst);
  preempt_watch();
  if (grid->watch) observer->enter_grid(grid->watch);
  run_as_kernel(grid, worker);
  if (grid->watch) observer->leave_grid();
  if (grid->fault != accSuccess) {
    fiber_abandon_all(&worker->stacks);
    memset((void *)worker->mailboxes, 0, sizeof worker->mailboxes);
  }
  worker->grid = NULL;
}
