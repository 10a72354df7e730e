#include "report/verify_report.h"

#include "locate/installation.h"
#include "report/printable.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool on_terminal(void) {
  return isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

void verify_report_progress(StageId id, const Stage *stage, const char *step) {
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

// A build's output may hold escape sequences, which must not reach the user's terminal.
static void append_line(GString *text, const char *prefix, const char *line) {
  printable_append_line(text, "%s%s", prefix, line);
}

static void append_stage(GString *text, StageId id, const Stage *stage) {
  g_string_append_printf(text, "  %-10s  %-7s  ", stage_name(id), stage_status_name(stage->status));
  append_line(text, "", stage->reason);
  if (stage->command) append_line(text, "      command: ", stage->command);
  for (guint i = 0; stage->details && i < stage->details->len; i++)
    append_line(text, "      ", stage->details->pdata[i]);
  if (stage->log && (stage->command || stage->status == STATUS_FAILED))
    append_line(text, "      log: ", stage->log);
}

void verify_report_append_text(const Verification *verification, GString *text) {
  g_string_append(text, "Verification:\n");
  for (StageId id = 0; id < STAGE_COUNT; id++) append_stage(text, id, &verification->stages[id]);
  append_line(text, "Logs: ", verification->logs);
  if (verification->scratch) append_line(text, "Scratch copy: ", verification->scratch);
  append_line(text, "", verification->summary);
}

static json_t *valid_string(const char *bytes) {
  g_autofree char *valid = g_utf8_make_valid(bytes, -1);
  return json_string(valid);
}

static void set_string(json_t *object, const char *key, const char *value) {
  if (value) json_object_set_new(object, key, valid_string(value));
}

static void set_seconds(json_t *object, const char *key, double seconds) {
  json_object_set_new(object, key, json_integer((json_int_t)(seconds * 1000)));
}

static json_t *stage_json(StageId id, const Stage *stage) {
  json_t *object = json_object();
  set_string(object, "name", stage_name(id));
  set_string(object, "status", stage_status_name(stage->status));
  set_string(object, stage->status == STATUS_PASSED ? "shown" : "reason", stage->reason);
  set_string(object, "command", stage->command);
  set_string(object, "log", stage->log);
  json_t *details = json_array();
  for (guint i = 0; stage->details && i < stage->details->len; i++)
    json_array_append_new(details, valid_string(stage->details->pdata[i]));
  json_object_set_new(object, "details", details);
  set_seconds(object, "milliseconds", stage->seconds);
  return object;
}

json_t *verify_report_json(const Verification *verification) {
  json_t *object = json_object(), *stages = json_array();
  set_string(object, "status", stage_status_name(verification->status));
  set_string(object, "summary", verification->summary);
  json_object_set_new(object, "tested", json_boolean(verification->tested));
  for (StageId id = 0; id < STAGE_COUNT; id++)
    json_array_append_new(stages, stage_json(id, &verification->stages[id]));
  json_object_set_new(object, "stages", stages);
  set_string(object, "logs", verification->logs);
  set_string(object, "scratch", verification->scratch);
  set_seconds(object, "milliseconds", verification->seconds);
  return object;
}

static char *escape(const char *text, const char *special, char mark) {
  GString *escaped = g_string_new(NULL);
  for (const char *c = text; *c; c++) {
    if (strchr(special, *c)) g_string_append_c(escaped, mark);
    g_string_append_c(escaped, *c);
  }
  return g_string_free(escaped, FALSE);
}

// CPATH reaches nvcc and the host compilers, whatever a Makefile calls its flags.
void verify_report_append_build_advice(GString *text) {
  g_autofree char *include = installation_path("include");
  g_autofree char *for_cmake = escape(include, "\\\"$;", '\\');
  g_autofree char *without_comment = escape(include, "#", '\\');
  g_autofree char *for_make = escape(without_comment, "$", '$');
  g_autofree char *acc_cc = installation_path("bin/acc-cc");
  g_autofree char *quoted = g_shell_quote(acc_cc);
  g_string_append_printf(
      text,
      "\nYour build must now find <acc/runtime.h>. In CMakeLists.txt, after project():\n"
      "    include_directories(SYSTEM \"%s\")\n"
      "Or in a Makefile:\n"
      "    export CPATH := %s$(if $(CPATH),:$(CPATH))\n"
      "To build for the CPU, change no build file, and put this before cmake, ninja or make:\n"
      "    %s --exec\n",
      for_cmake, for_make, quoted);
}
