#include "grid_barrier.h"

#include "fault.h"

#include <time.h>

// A waiting block wakes every 20 ms to check on the grid and to ask for another worker. It gives up
// after 500 such checks (10 s) in which no other block has started.
enum { LOOK_NANOSECONDS = 20000000, MOST_IDLE_LOOKS = 500 };

typedef enum { PASSED, STOPPED, BLOCK_HAS_ENDED, NO_WORKER } Outcome;

static void wait_a_little(GridBarrier *barrier) {
  struct timespec until;
  clock_gettime(CLOCK_MONOTONIC, &until);
  until.tv_nsec += LOOK_NANOSECONDS;
  until.tv_sec += until.tv_nsec / 1000000000;
  until.tv_nsec %= 1000000000;
  pthread_cond_clockwait(&barrier->opened, &barrier->lock, CLOCK_MONOTONIC, &until);
}

// It is called with the lock held.
static Outcome wait_for_others(Grid *grid, GridBarrier *barrier) {
  uint64_t round = barrier->round, started = 0;
  if (++barrier->waiting == grid->blocks) {
    barrier->waiting = 0;
    barrier->round++;
    pthread_cond_broadcast(&barrier->opened);
  }
  for (unsigned idle_looks = 0; barrier->round == round; wait_a_little(barrier)) {
    if (grid->fault != accSuccess) return STOPPED;
    if (barrier->ended) return BLOCK_HAS_ENDED;
    if (grid->next_block >= grid->blocks) continue;
    idle_looks = started == grid->next_block ? idle_looks + 1 : 0;
    if (idle_looks > MOST_IDLE_LOOKS) return NO_WORKER;
    started = grid->next_block;
    grid->starved(grid);
  }
  return PASSED;
}

int accCpuIsCooperative(void) { return in_kernel() && this_worker->grid->barrier; }

void accCpuWaitForGrid(void) {
  Grid *grid = this_worker->grid;
  if (!grid->barrier) {
    fault_report(NULL, "it waits for its grid; start it with accLaunchCooperativeKernel");
    fault_stop(accErrorLaunchFailure);
  }
  if (grid->watch) observer->pause();
  pthread_mutex_lock(&grid->barrier->lock);
  Outcome outcome = wait_for_others(grid, grid->barrier);
  // Only the first block to give up says why.
  accError_t none = accSuccess;
  accError_t error = outcome == NO_WORKER ? accErrorLaunchOutOfResources : accErrorLaunchFailure;
  bool is_first = outcome != PASSED && atomic_compare_exchange_strong(&grid->fault, &none, error);
  pthread_mutex_unlock(&grid->barrier->lock);
  if (grid->watch) observer->resume();
  if (grid->watch && outcome == PASSED) observer->pass_grid_barrier();
  if (outcome == PASSED) return;
  if (is_first)
    fault_report(NULL,
                 outcome == NO_WORKER
                     ? "the system has no thread or stacks for another block of this "
                       "cooperative launch; lower ACC_CPU_THREADS, which sets the grid's limit"
                     : "deadlock: it waits for its grid, of which a block has returned");
  fault_stop(error);
}
