#include "report/verify_report.h"

#include "report/bugs.h"
#include "report/printable.h"

enum { LISTED_KERNELS = 20 };

// A build's output may hold escape sequences, which must not reach the user's terminal.
static void append_line(GString *text, const char *prefix, const char *line) {
  printable_append_line(text, "%s%s", prefix, line);
}

// Such as "2 sources built by the kernel compiler, 1 for the fiber engine".
static void append_engine_counts(GString *text, const GPtrArray *uses, const char *noun,
                                 const char *verb, const char *if_compiled, const char *if_fibers) {
  guint fibers = engine_uses_count_fibers(uses), compiled = uses->len - fibers;
  guint first = compiled ? compiled : fibers;
  g_string_append_printf(text, "      engine: %u %s%s %s %s", first, noun, plural(first), verb,
                         compiled ? if_compiled : if_fibers);
  if (compiled && fibers) g_string_append_printf(text, ", %u %s", fibers, if_fibers);
  g_string_append_c(text, '\n');
}

// Sources with one reason, such as a missing clang, share a line.
static void append_sources(GString *text, const GPtrArray *sources) {
  append_engine_counts(text, sources, "source", "built", "by the kernel compiler",
                       "for the fiber engine");
  g_autoptr(GHashTable) given = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < sources->len; i++) {
    const EngineUse *first = sources->pdata[i];
    if (first->is_compiled || !g_hash_table_add(given, first->reason)) continue;
    g_autoptr(GString) names = g_string_new(first->name);
    for (guint j = i + 1; j < sources->len; j++) {
      const EngineUse *other = sources->pdata[j];
      if (g_strcmp0(other->reason, first->reason) == 0)
        g_string_append_printf(names, ", %s", other->name);
    }
    printable_append_line(text, "      built for fibers: %s (%s)", names->str, first->reason);
  }
}

static void append_kernels(GString *text, const GPtrArray *kernels) {
  append_engine_counts(text, kernels, "kernel", "ran", "as the kernel compiler's code",
                       "on the fiber engine");
  guint fibers = 0;
  for (guint i = 0; i < kernels->len; i++) {
    const EngineUse *kernel = kernels->pdata[i];
    if (!kernel->is_compiled && fibers++ < LISTED_KERNELS)
      append_line(text, "      ran on the fiber engine: ", kernel->name);
  }
}

static void append_engines(GString *text, StageId id, const Stage *stage) {
  bool passed = stage->status == STATUS_PASSED;
  if (stage->sources->len)
    append_sources(text, stage->sources);
  else if (passed && id == STAGE_CPU_BUILD)
    g_string_append(text, "      engine: no kernel source was seen to be built\n");
  if (stage->kernels->len)
    append_kernels(text, stage->kernels);
  else if (passed && id == STAGE_CPU_TESTS)
    g_string_append(text, "      engine: no kernel was seen to run\n");
}

static void append_stage(GString *text, StageId id, const Stage *stage) {
  g_string_append_printf(text, "  %-10s  %-7s  ", stage_name(id), stage_status_name(stage->status));
  append_line(text, "", stage->reason);
  if (stage->command) append_line(text, "      command: ", stage->command);
  for (guint i = 0; stage->details && i < stage->details->len; i++)
    append_line(text, "      ", stage->details->pdata[i]);
  for (guint i = 0; stage->bugs && i < stage->bugs->len; i++)
    bug_append_text(stage->bugs->pdata[i], "      ", text);
  for (guint i = 0; stage->unchecked && i < stage->unchecked->len; i++)
    append_line(text, "      not checked: ", stage->unchecked->pdata[i]);
  if (stage->sources && !stage->bugs) append_engines(text, id, stage);
  if (stage->log && (stage->command || stage->status == STATUS_FAILED))
    append_line(text, "      log: ", stage->log);
}

void verify_report_append_text(const Verification *verification, GString *text) {
  g_string_append(text, "Verification:\n");
  for (int i = 0; i < STAGE_COUNT; i++)
    if (stage_set_has(verification->reported, stage_at(i)))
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

static json_t *engine_uses_json(const GPtrArray *uses, const char *name_key) {
  json_t *list = json_array();
  for (guint i = 0; i < uses->len; i++) {
    const EngineUse *use = uses->pdata[i];
    json_t *object = json_object();
    set_string(object, name_key, use->name);
    set_string(object, "engine", use->is_compiled ? "compiled" : "fibers");
    set_string(object, "reason", use->reason);
    json_array_append_new(list, object);
  }
  return list;
}

static json_t *stage_json(StageId id, const Stage *stage) {
  json_t *object = json_object();
  set_string(object, "name", stage_name(id));
  set_string(object, "status", stage_status_name(stage->status));
  set_string(object, stage->status == STATUS_PASSED ? "shown" : "reason", stage->reason);
  set_string(object, "command", stage->command);
  set_string(object, "log", stage->log);
  json_object_set_new(object, "details", report_json_lines(stage->details));
  if (stage->sources) {
    json_object_set_new(object, "sources", engine_uses_json(stage->sources, "file"));
    json_object_set_new(object, "kernels", engine_uses_json(stage->kernels, "name"));
  }
  if (stage->bugs) {
    json_t *reports = json_array();
    for (guint i = 0; i < stage->bugs->len; i++)
      json_array_append_new(reports, bug_json(stage->bugs->pdata[i]));
    json_object_set_new(object, "reports", reports);
    json_object_set_new(object, "unchecked", report_json_lines(stage->unchecked));
  }
  set_seconds(object, "milliseconds", stage->seconds);
  return object;
}

json_t *verify_report_json(const Verification *verification) {
  json_t *object = json_object(), *stages = json_array();
  set_string(object, "status", stage_status_name(verification->status));
  set_string(object, "summary", verification->summary);
  json_object_set_new(object, "tested", json_boolean(verification->tested));
  for (StageId id = 0; id < STAGE_COUNT; id++)
    if (stage_set_has(verification->reported, id))
      json_array_append_new(stages, stage_json(id, &verification->stages[id]));
  json_object_set_new(object, "stages", stages);
  set_string(object, "logs", verification->logs);
  set_string(object, "scratch", verification->scratch);
  set_seconds(object, "milliseconds", verification->seconds);
  return object;
}
