#include "driver/steps.h"

#include "locate/files.h"

#include <errno.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

Steps *steps_new(void) {
  Steps *steps = g_new0(Steps, 1);
  steps->commands = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
  steps->output = g_string_new(NULL);
  steps->trace = g_string_new(NULL);
  return steps;
}

void steps_free(Steps *steps) {
  if (!steps) return;
  if (steps->scratch) path_remove(steps->scratch);
  g_free(steps->scratch);
  g_ptr_array_unref(steps->commands);
  g_string_free(steps->output, TRUE);
  g_string_free(steps->trace, TRUE);
  g_free(steps);
}

void steps_add(Steps *steps, GStrvBuilder *command) {
  g_ptr_array_add(steps->commands, g_strv_builder_end(command));
}

char *steps_scratch_file(Steps *steps, const char *name, GError **error) {
  if (!steps->scratch) steps->scratch = g_dir_make_tmp("acc-cc-XXXXXX", error);
  if (!steps->scratch) return NULL;
  return g_strdup_printf("%s/%u-%s", steps->scratch, steps->commands->len, name);
}

static int fail_to_start(const char *program, int cause, GError **error) {
  g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED,
              "cannot run %s: %s; check its name, and that it is installed", program,
              g_strerror(cause));
  return -1;
}

static int run(char **command, GError **error) {
  enum { KILLED_BY_SIGNAL = 128 };
  pid_t child = 0;
  int cause = posix_spawnp(&child, command[0], NULL, NULL, command, environ);
  if (cause != 0) return fail_to_start(command[0], cause, error);
  int status = 0;
  while (waitpid(child, &status, 0) < 0)
    if (errno != EINTR) return fail_to_start(command[0], errno, error);
  return WIFEXITED(status) ? WEXITSTATUS(status) : KILLED_BY_SIGNAL + WTERMSIG(status);
}

int steps_run(Steps *steps, GError **error) {
  if (steps->is_dry_run) return 0;
  if (steps->commands->len == 1 && !steps->scratch) {
    char **command = steps->commands->pdata[0];
    execvp(command[0], command);
    return fail_to_start(command[0], errno, error);
  }
  int status = 0;
  for (guint i = 0; status == 0 && i < steps->commands->len; i++)
    status = run(steps->commands->pdata[i], error);
  return status;
}
