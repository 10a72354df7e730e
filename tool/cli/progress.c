#include "cli/progress.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool on_terminal(void) {
  return isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

void progress_show(StageId id, const Stage *stage, const char *step) {
  static char last_step[128];
  if (on_terminal()) {
    fputs("\r\033[K", stderr);
    if (step)
      fprintf(stderr, "[%d/%d] %s: %.50s (%.0f s)", id + 1, STAGE_COUNT, stage_name(id), step,
              stage->seconds);
  } else if (!step) {
    fprintf(stderr, "verify: %s: %s\n", stage_name(id), stage_status_name(stage->status));
  } else if (strncmp(step, last_step, sizeof last_step - 1) != 0) {
    fprintf(stderr, "verify: %s: %s\n", stage_name(id), step);
  }
  g_strlcpy(last_step, step ? step : "", sizeof last_step);
}
