// On a GPU, many blocks are resident at once, and programs build locks and barriers on that. Here a
// block holds its worker until it ends. So one that keeps spinning asks for another worker, in case
// the block that it waits for has not been started.
#include "spin.h"

#include "fault.h"

#include <sched.h>
#include <time.h>

static const long long MILLISECOND = 1000000;
static const long long PAUSE_INTERVAL = MILLISECOND / 10;
static const long long HELP_INTERVAL = 5 * MILLISECOND, REPORT_AFTER = 20000 * MILLISECOND;

// A loop with only barriers or warp calls in it may be a spin-wait or real work. Such a block asks
// for another worker only after this much processor time, which few working blocks reach.
static const long long PATIENT_HELP_INTERVAL = 500 * MILLISECOND;

static long long read_clock(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return now.tv_sec * 1000 * MILLISECOND + now.tv_nsec;
}

long long spin_now(void) { return read_clock(CLOCK_MONOTONIC); }

static void ask_for_help(Grid *grid) {
  if (grid->next_block < grid->blocks) grid->starved(grid);
}

static void let_others_run(const Grid *grid) {
  if (grid->watch) observer->pause();
  sched_yield();
  if (grid->watch) observer->resume();
}

void spin_note_idle_round(Worker *worker) {
  Grid *grid = worker->grid;
  if (grid->fault != accSuccess) fault_stop(grid->fault);
  long long now = spin_now();
  if (!worker->spinning_since) {
    worker->spinning_since = now;
    worker->next_pause = now + PAUSE_INTERVAL;
    worker->next_help = now + HELP_INTERVAL;
  }
  if (now < worker->next_pause) return;
  let_others_run(grid);
  worker->next_pause = spin_now() + PAUSE_INTERVAL;
  if (now < worker->next_help) return;
  worker->next_help = now + HELP_INTERVAL;
  ask_for_help(grid);
  if (now - worker->spinning_since > REPORT_AFTER && !atomic_exchange(&grid->spin_reported, true))
    fault_warn(NULL, "still spinning after 20 s. If it waits for a thread of its block, put "
                     "__threadfence_block() in the loop. It cannot wait for what the launching "
                     "thread does next, since a launch returns only when its kernel has ended");
}

// This measures the thread's processor time. By the wall clock, each added worker would slow the
// others down, and so make them ask for yet more workers.
void spin_note_long_loop(Worker *worker) {
  if (worker->grid->fault != accSuccess) fault_stop(worker->grid->fault);
  long long interval = worker->polled ? HELP_INTERVAL : PATIENT_HELP_INTERVAL;
  if (worker->polled) spin_note_idle_round(worker);
  if (!worker->polled && worker->grid->watch) let_others_run(worker->grid);
  worker->polled = false;
  long long now = read_clock(CLOCK_THREAD_CPUTIME_ID);
  if (!worker->looping_since) worker->looping_since = now;
  if (now - worker->looping_since < interval) return;
  worker->looping_since = now;
  ask_for_help(worker->grid);
}
