#include "driver/steps.h"

#include "driver/engine.h"
#include "driver/engine_log.h"
#include "locate/files.h"

#include <errno.h>
#include <gio/gio.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { KILLED_BY_SIGNAL = 128 };

// While there are intermediate files, a signal that would end the process is passed on to the
// running command, and takes effect here once the files are gone.
static volatile sig_atomic_t deferred_signal, running_child;

static void defer(int number) {
  deferred_signal = number;
  if (running_child > 0) kill(running_child, number);
}

static void defer_signals(void) {
  static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
  for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
    if (signal(numbers[i], defer) == SIG_IGN) signal(numbers[i], SIG_IGN);
}

static void step_free(void *data) {
  Step *step = data;
  g_strfreev(step->command);
  attempt_free(step->attempt);
  g_strfreev(step->logged_sources);
  g_free(step);
}

Steps *steps_new(void) {
  Steps *steps = g_new0(Steps, 1);
  steps->list = g_ptr_array_new_with_free_func(step_free);
  steps->output = g_string_new(NULL);
  steps->trace = g_string_new(NULL);
  return steps;
}

void steps_free(Steps *steps) {
  if (!steps) return;
  if (steps->scratch) path_remove(steps->scratch);
  g_free(steps->scratch);
  g_ptr_array_unref(steps->list);
  g_string_free(steps->output, TRUE);
  g_string_free(steps->trace, TRUE);
  g_free(steps);
  if (deferred_signal) {
    signal(deferred_signal, SIG_DFL);
    raise(deferred_signal);
  }
}

Step *steps_add_words(Steps *steps, GStrv command) {
  Step *step = g_new0(Step, 1);
  step->command = command;
  g_ptr_array_add(steps->list, step);
  return step;
}

void steps_add(Steps *steps, GStrvBuilder *command) {
  steps_add_words(steps, g_strv_builder_end(command));
}

char *steps_scratch_file(Steps *steps, const char *name, GError **error) {
  if (!steps->scratch) {
    defer_signals();
    steps->scratch = g_dir_make_tmp("acc-cc-XXXXXX", error);
  }
  if (!steps->scratch) return NULL;
  return g_strdup_printf("%s/%u-%s", steps->scratch, steps->scratch_files++, name);
}

static int fail_to_start(const char *program, const char *cause, GError **error) {
  g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED,
              "cannot run %s: %s; check its name, and that it is installed", program, cause);
  return -1;
}

static int run(const char *const *command, GError **error) {
  g_autoptr(GError) cause = NULL;
  // Make's job server is a pair of inherited descriptors.
  g_autoptr(GSubprocess) child = g_subprocess_newv(
      command, G_SUBPROCESS_FLAGS_STDIN_INHERIT | G_SUBPROCESS_FLAGS_INHERIT_FDS, &cause);
  if (!child) return fail_to_start(command[0], cause->message, error);
  const char *id = g_subprocess_get_identifier(child);
  running_child = id ? (sig_atomic_t)g_ascii_strtoll(id, NULL, 10) : 0;
  if (deferred_signal) g_subprocess_send_signal(child, deferred_signal);
  g_subprocess_wait(child, NULL, NULL);
  running_child = 0;
  return g_subprocess_get_if_exited(child) ? g_subprocess_get_exit_status(child)
                                           : KILLED_BY_SIGNAL + g_subprocess_get_term_sig(child);
}

static int run_or_attempt(const Step *step, GError **error) {
  const char *const *command = (const char *const *)step->command;
  Attempt *attempt = step->attempt;
  if (!attempt) return run(command, error);
  if (attempt_run(attempt) || deferred_signal) return 0;
  if (!attempt->may_fall_back) {
    fprintf(stderr, "acc-cc: error: the kernel compiler cannot build %s: %s; %s\n", attempt->source,
            attempt->obstacle,
            attempt->is_module ? "a module cannot be built for fibers"
                               : "--engine=auto would try to build it for fibers");
    return 1;
  }
  int status = run(command, error);
  if (status == 0)
    fprintf(stderr, "acc-cc: note: %s is built for fibers, not by the kernel compiler%s: %s\n",
            attempt->source, attempt->checks ? ", and so is not checked" : "", attempt->obstacle);
  else if (status > 0 && !deferred_signal)
    fprintf(stderr,
            "acc-cc: note: %s was tried for fibers, since the kernel compiler cannot "
            "build it: %s\n",
            attempt->source, attempt->obstacle);
  return status;
}

static int run_and_log(const Step *step, GError **error) {
  int status = run_or_attempt(step, error);
  if (status != 0 || deferred_signal || !step->logged_sources) return status;
  const char *why_fibers =
      step->attempt ? step->attempt->obstacle : "--engine or " ENGINE_VARIABLE " chose it";
  return engine_log_append((const char *const *)step->logged_sources, why_fibers, error) ? 0 : -1;
}

// Returns only if the command cannot start.
static int replace_process(char **command, GError **error) {
  execvp(command[0], command);
  return fail_to_start(command[0], g_strerror(errno), error);
}

int steps_run(Steps *steps, GError **error) {
  if (steps->is_dry_run) return 0;
  if (steps->list->len == 1 && !steps->scratch) {
    const Step *only = steps->list->pdata[0];
    if (!only->attempt && !only->logged_sources) return replace_process(only->command, error);
  }
  int status = 0;
  for (guint i = 0; status == 0 && !deferred_signal && i < steps->list->len; i++)
    status = run_and_log(steps->list->pdata[i], error);
  return status;
}
