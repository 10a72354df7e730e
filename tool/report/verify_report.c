#include "report/verify_report.h"

#include "report/printable.h"
#include "report/report.h"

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
  for (int i = 0; i < STAGE_COUNT; i++)
    append_stage(text, stage_at(i), &verification->stages[stage_at(i)]);
  append_line(text, "Logs: ", verification->logs);
  if (verification->scratch) append_line(text, "Scratch copy: ", verification->scratch);
  append_line(text, "", verification->summary);
}

static void set_string(json_t *object, const char *key, const char *value) {
  if (value) json_object_set_new(object, key, report_json_string(value));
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
  json_object_set_new(object, "details", report_json_lines(stage->details));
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
