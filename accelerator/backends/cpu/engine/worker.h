// A worker is a host thread that runs blocks, one at a time: a thread of the pool, or the one that
// launched. This is its state, and that of the grid that it works on.
#pragma once

#include "device.h"
#include "fiber.h"
#include "observer.h"

#include <acc/cpu/compiled/library.h>
#include <acc/cpu/compiled/records.h>

#include <stdatomic.h>
#include <stdint.h>

enum { MAX_WARPS = DEVICE_MAX_THREADS_PER_BLOCK / DEVICE_WARP_SIZE, MOST_NESTED_LAUNCHES = 16 };

// Kernels know these as threadIdx and so on.
extern __thread uint3 accCpuThreadIdx ACC_CPU_TLS, accCpuBlockIdx ACC_CPU_TLS;
extern __thread dim3 accCpuBlockDim ACC_CPU_TLS, accCpuGridDim ACC_CPU_TLS;
extern __thread accCpuThread *accCpuFiber ACC_CPU_TLS;

// A launch in progress.
typedef struct Grid {
  const accCpuLaunch *launch;
  const accCpuKernel *kernel; // NULL if a host compiler built it.
  bool in_loops;              // Whether it runs as the kernel's loops.
  int device;
  uint64_t blocks;
  unsigned block_threads;
  size_t stack_size;
  // Called when a block spins, perhaps on one that no worker is free to start.
  void (*starved)(struct Grid *grid);
  _Atomic(struct Child *) children; // Commands that the kernel submitted, newest first.
  struct GridBarrier *barrier;      // NULL unless the launch is cooperative.
  void *watch;                      // NULL unless the observer follows its threads.
  _Atomic accError_t fault;
  atomic_bool spin_reported, was_preempted;
  _Alignas(64) _Atomic uint64_t next_block;
} Grid;

// Each mask is a set of lanes, by what they wait for: `ready` ones for their turn, `yielded` ones
// for the next round, `converging` ones in __activemask, and those `in_range` at a tile's barrier.
// A live lane in none of these, and not in a warp call, waits at the block's barrier.
typedef struct {
  accCpuWarp shared;
  unsigned ready, yielded, converging, in_range;
  unsigned linked;   // The lanes that `next` last chained together.
  unsigned patience; // For how many more rounds converging lanes wait for ones that yielded.
  Stack *stacks;
} Warp;

// What a thread waits for, beyond its place in a Warp's masks.
typedef union {
  struct {
    const char *file;
    unsigned line, lanes;
  } place;
  struct {
    unsigned first, count;
  } range;
} Wait;

enum { NAMED_BARRIERS = 16 };

// Memory that is kept from one launch to the next.
typedef struct {
  char *start;
  size_t bytes;
} Room;

// Makes it at least this large, perhaps losing its contents. Returns false without memory.
bool room_reserve(Room *room, size_t bytes);

typedef struct {
  Grid *grid; // NULL between kernels.
  uint64_t next_block, end_block, chunk;
  uint64_t progress;   // Grows with each block, and each turn of a warp.
  bool in_inline_loop; // Whether the block began in the launch's runBlock.

  accCpuContext host;
  Stack host_stack;
  Stack *carrier_stack; // The one that the plain loop runs on.
  unsigned carrier;     // The rank of the thread that took that stack with it.

  unsigned warp_count, started_warps, current_warp;
  unsigned meetings;       // That the current warp has had in this turn.
  unsigned rounds;         // That the block has had.
  bool polled;             // Whether a thread has polled since spin_note_long_loop last looked.
  long long looping_since; // This thread's processor time when the block last asked for help, or 0.
  dim3 indexed_shape;      // The shape of block that the indices in `threads` are right for.
  uint3 poll_block, poll_thread;
  long long spinning_since; // Nanoseconds; 0 while the block is not spinning.
  long long next_pause, next_help;

  accCpuThread threads[DEVICE_MAX_THREADS_PER_BLOCK];
  Warp warps[MAX_WARPS];
  Wait waits[DEVICE_MAX_THREADS_PER_BLOCK];
  const void *mailboxes[DEVICE_MAX_THREADS_PER_BLOCK];
  accError_t last_errors[DEVICE_MAX_THREADS_PER_BLOCK];
  bool has_last_errors; // Whether a thread of the block has looked at its own.
  accCpuNamedBarrier named_barriers[NAMED_BARRIERS];
  bool has_named_barriers; // Whether the block has used one.
  Stacks stacks;
  Room static_shared, loops; // For compiled kernels.
  char *dynamic_shared;
  size_t shared_bytes; // How much of it AddressSanitizer allows.
  void *signal_stack;

  // Of the launches whose arguments are being evaluated, since an argument may itself launch. One
  // that throws leaves its entry behind, so the oldest entries are overwritten.
  accCpuLaunch configurations[MOST_NESTED_LAUNCHES];
  unsigned pushed;
} Worker;

extern __thread Worker *this_worker ACC_CPU_TLS;

// The calling thread's worker, made on first use and freed when the thread ends; NULL without
// memory.
Worker *worker_get(void);

// Has AddressSanitizer, if it is present, report any access beyond `bytes` of dynamic shared
// memory.
void worker_allow_shared(Worker *worker, size_t bytes);

static inline bool in_kernel(void) { return this_worker && this_worker->grid; }

// A thread's rank is its linear index within the block.
static inline unsigned running_rank(void) {
  uint3 thread = accCpuThreadIdx;
  return (thread.z * accCpuBlockDim.y + thread.y) * accCpuBlockDim.x + thread.x;
}

static inline unsigned rank_of(const Worker *worker, const accCpuThread *thread) {
  return (unsigned)(thread - worker->threads);
}

static inline Stack *stack_of(Worker *worker, const accCpuThread *thread) {
  unsigned rank = rank_of(worker, thread);
  if (rank == worker->carrier) return worker->carrier_stack;
  return &worker->warps[rank / DEVICE_WARP_SIZE].stacks[thread->lane];
}

// Leaves the running fiber for good, and resumes the host thread's own stack.
_Noreturn void worker_leave_fiber(Worker *worker);
