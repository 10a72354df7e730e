// Turns the checker on, and leads each of the observer's events to the check that needs it.
#include "allocations.h"
#include "barriers.h"
#include "commands.h"
#include "faults.h"
#include "flags.h"
#include "report.h"
#include "transfers.h"
#include "turn.h"
#include "variables.h"
#include "waits.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { EXIT_WITH_REPORTS = 66 };

static Block *spare_blocks;

static void *watch_launch(const accCpuLaunch *launch, const accCpuKernel *kernel) {
  if (!this_order || !this_order->work) return NULL;
  turn_take();
  Work *work = this_order->work;
  work->kernel = must_have(strdup(launch->name));
  work->grid = launch->grid;
  work->block = launch->block;
  Watch *watch = NULL;
  if (kernel && variables_module_is_checked(kernel->module)) {
    report_checked(launch->name);
    watch = must_allocate(sizeof *watch);
    watch->order = this_order;
  } else {
    report_unchecked("kernel %s, which was built %s", launch->name,
                     kernel ? "without --check" : "for the fiber engine");
    commands_make_opaque();
  }
  turn_end();
  return watch;
}

static void enter_grid(void *watch) {
  turn_take();
  Block *block = spare_blocks ? spare_blocks : must_allocate(sizeof *block);
  spare_blocks = block->next_spare;
  block->watch = watch;
  block->order = block->watch->order;
  block->outer = this_order;
  this_order = block->order;
  this_block = block;
}

static void leave_grid(void) {
  Block *block = this_block;
  variables_drop_shared(block);
  // A kernel that was stopped may have been anywhere.
  for (unsigned rank = 0; this_worker->grid->fault && rank < DEVICE_MAX_THREADS_PER_BLOCK; rank++)
    block->threads[rank].declared = 0;
  block->next_spare = spare_blocks;
  spare_blocks = block;
  this_order = block->outer;
  this_block = NULL;
  turn_end();
}

static void end_launch(void *data) {
  Watch *watch = data;
  flags_free(watch->flags);
  free(watch);
}

static void resume(void) {
  turn_take();
  block_resume();
}

static void start_block(void) {
  block_start();
  variables_start_block(this_block);
}

static const Observer checker = {.allocate = allocations_make,
                                 .adopt = allocations_adopt,
                                 .release = allocations_release,
                                 .set_live = allocations_set_live,
                                 .meet_unknown_variable = variables_meet_unknown,
                                 .explain_fault = faults_explain,
                                 .run_command = commands_run,
                                 .run_nodes = commands_run_nodes,
                                 .transfer = transfers_check,
                                 .refuse_overrun = transfers_refuse_overrun,
                                 .watch_launch = watch_launch,
                                 .end_launch = end_launch,
                                 .enter_grid = enter_grid,
                                 .leave_grid = leave_grid,
                                 .pause = turn_end,
                                 .resume = resume,
                                 .start_block = start_block,
                                 .pass_meeting = waits_pass_meeting,
                                 .pass_range = waits_pass_range,
                                 .pass_barrier = barriers_pass,
                                 .pass_grid_barrier = waits_pass_grid_barrier};

int accCpuCheckFinish(int status) {
  if (!observer) return status;
  turn_take();
  unsigned reports = report_sum_up();
  turn_end();
  return reports && status % 256 == 0 ? EXIT_WITH_REPORTS : status;
}

// It is registered early, so it runs after the program's own handlers and destructors.
static void at_exit(int status, void *unused) {
  (void)unused;
  fflush(NULL);
  int changed = accCpuCheckFinish(status);
  if (changed != status) _exit(changed);
}

static void start(void) {
  report_start();
  trace_here(); // The first loads the unwinder, which a signal handler should not have to.
  on_exit(at_exit, NULL);
  observer = &checker;
}

void accCpuCheckStart(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, start);
}

void accCpuCheckRegister(accCpuChecks *checks) {
  if (checks->version != accCpuChecksVersion)
    give_up(
        "a source was compiled for a newer libacc_cpu; update that, or build the program again");
  accCpuCheckStart();
  variables_register(checks);
}

int accCpuCheckIsOn(void) { return observer != NULL; }
