#include "cli/progress.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

static bool on_terminal(void) {
  return isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

void progress_show_parse(guint done, guint total) {
  if (!on_terminal()) return;
  fputs(CLEAR_LINE, stderr);
  if (done < total) fprintf(stderr, "parsed %u of %u", done, total);
}

void progress_show_stage(StageId id, const Stage *stage, const char *step) {
  static char last_step[128];
  if (on_terminal()) {
    fputs(CLEAR_LINE, stderr);
    if (step)
      fprintf(stderr, "[%d/%d] %s: %.50s (%.0f s)", stage_position(id) + 1,
              stage_set_has(USUAL_STAGES, id) ? __builtin_popcount(USUAL_STAGES) : STAGE_COUNT,
              stage_name(id), step, stage->seconds);
  } else if (!step) {
    fprintf(stderr, "verify: %s: %s\n", stage_name(id), stage_status_name(stage->status));
  } else if (strncmp(step, last_step, sizeof last_step - 1) != 0) {
    fprintf(stderr, "verify: %s: %s\n", stage_name(id), step);
  }
  g_strlcpy(last_step, step ? step : "", sizeof last_step);
}
