#include "verify/build/compilations.h"

bool compilation_path_is_probes(const char *path) {
  return path && g_regex_match_simple("(^|/)(CMakeFiles/(CMakeScratch|CMakeTmp|[\\d.]+[^/]*)(/|$)|"
                                      "cmTC_\\w+|meson-private(/|$)|conftest\\b)",
                                      path, G_REGEX_RAW, 0);
}

bool compilation_is_probe(const Record *record, const CommandParts *parts) {
  return record->is_make_query || !parts->inputs[0] ||
         compilation_path_is_probes(record->directory) ||
         compilation_path_is_probes(parts->output) ||
         compilation_path_is_probes(parts->inputs[0]) || g_strcmp0(parts->output, "/dev/null") == 0;
}

static void clear_compilation(void *data) {
  Compilation *compilation = data;
  command_parts_clear(&compilation->parts);
  g_strfreev(compilation->inputs);
  g_free(compilation->output);
}

GArray *compilations_read(const Run *run, const GPtrArray *records) {
  GArray *compilations = g_array_new(FALSE, FALSE, sizeof(Compilation));
  g_array_set_clear_func(compilations, clear_compilation);
  for (guint i = 0; i < records->len; i++) {
    const Record *record = records->pdata[i];
    Compilation each = {record, command_read((const char *const *)record->command), NULL, NULL};
    if (compilation_is_probe(record, &each.parts)) {
      clear_compilation(&each);
      continue;
    }
    each.inputs = g_new0(char *, g_strv_length(each.parts.inputs) + 1);
    for (guint k = 0; each.parts.inputs[k]; k++)
      each.inputs[k] = run_locate(run, record->directory, each.parts.inputs[k]);
    if (each.parts.output) each.output = run_locate(run, record->directory, each.parts.output);
    g_array_append_val(compilations, each);
  }
  return compilations;
}

bool compilation_reads(const Compilation *compilation, const char *path) {
  return g_strv_contains((const char *const *)compilation->inputs, path);
}
