// Blocks always run on a fiber, called the carrier, even while their threads run as a plain loop.
// That has two uses. The first thread that has to wait keeps the carrier's stack as its own, and a
// failing kernel can be abandoned at any depth by switching back to the host's stack.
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

// Claims the worker's next run of consecutive blocks. Returns false if none is left.
//
// Blocks are claimed in order, since some kernels wait for earlier blocks. The first chunk is one
// block, so that a block which waits for all the others has none stuck behind it. Chunks then
// double, and shrink near the end of the grid so that the workers finish together.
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

// Whether the block may use the launch's runBlock, the vectorised loop of <acc/cpu/fibers/loops.h>.
// A thread that spins on a volatile variable cannot be preempted in that loop. So a worker's first
// block runs without it, and if a thread had to be preempted, so does the rest of the grid.
static bool may_use_inline_loop(const Grid *grid, bool first_block) {
#ifdef __x86_64__
  if (!__builtin_cpu_supports("avx2")) return false;
#endif
  bool indices_suit_loop = accCpuBlockIdx.x <= accCpuLoopMaxBlock &&
                           accCpuBlockIdx.x * accCpuBlockDim.x >= accCpuLoopMinIndex;
  return grid->launch->runBlock && !first_block && indices_suit_loop &&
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

// A program may define its own threadIdx, which the linker must merge with the library's: see
// <acc/cpu/fibers/indices.h>. This sets ours, and asks whether the program sees the change.
static bool shares_indices(const accCpuLaunch *launch) {
  accCpuThreadIdx.z = 1;
  bool is_seen = launch->seesIndices();
  accCpuThreadIdx.z = 0;
  return is_seen;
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
  if (!shares_indices(launch)) {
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
  // A block that needed fibers uses up the carrier, so the next block gets a new one.
  while (has_block(worker)) {
    accCpuContext carrier;
    fiber_prepare(&carrier, worker->carrier_stack, carrier_main);
    fiber_switch(&worker->host, &worker->host_stack, &carrier, worker->carrier_stack);
  }
  if (differs) fesetenv(&of_host);
  // Thrust's host back end may later call device code on this thread, outside any kernel. That code
  // must see a grid of one thread.
  accCpuThreadIdx = accCpuBlockIdx = (uint3){0, 0, 0};
  accCpuBlockDim = accCpuGridDim = (dim3){1, 1, 1};
}

static accError_t *find_last_error(void) {
  Worker *worker = this_worker;
  if (!worker->has_last_errors) memset(worker->last_errors, 0, sizeof worker->last_errors);
  worker->has_last_errors = true;
  return &worker->last_errors[running_rank()];
}

// Runs the blocks with this host thread's API state replaced by the kernel's. When a kernel calls
// the API, the current device is the grid's, commands wait for the grid's end, and each of its
// threads has its own last error.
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
