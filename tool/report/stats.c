#include "report/stats.h"

#include "report/blockers.h"
#include "report/printable.h"

#include <string.h>

enum { BLOCKERS_SHOWN = 20 };

typedef struct {
  char *name;
  guint findings, automatic;
} Row;

static char *rule_of(const Finding *finding) { return g_strdup(finding->rule->name); }
static char *library_of(const Finding *finding) { return g_strdup(report_library_of(finding)); }
static char *folder_of(const Finding *finding) { return g_path_get_dirname(finding->file->name); }

static const struct {
  const char *title, *key;
  char *(*name_of)(const Finding *finding);
} tables[] = {{"Rule", "rules", rule_of},
              {"Library", "libraries", library_of},
              {"Folder", "folders", folder_of}};

static void row_free(void *row) {
  g_free(((Row *)row)->name);
  g_free(row);
}

static int compare_rows(const void *left, const void *right) {
  const Row *a = *(Row *const *)left, *b = *(Row *const *)right;
  if (a->findings != b->findings) return a->findings > b->findings ? -1 : 1;
  return strcmp(a->name, b->name);
}

static GPtrArray *count_rows(const GPtrArray *findings, char *(*name_of)(const Finding *)) {
  GPtrArray *rows = g_ptr_array_new_with_free_func(row_free);
  g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < findings->len; i++) {
    g_autofree char *name = name_of(findings->pdata[i]);
    Row *row = g_hash_table_lookup(by_name, name);
    if (!row) {
      row = g_new0(Row, 1);
      row->name = g_steal_pointer(&name);
      g_ptr_array_add(rows, row);
      g_hash_table_insert(by_name, row->name, row);
    }
    row->findings++;
    row->automatic += finding_is_automatic(findings->pdata[i]);
  }
  g_ptr_array_sort(rows, compare_rows);
  return rows;
}

static void append_readiness(const Report *report, const Blockers *blockers, GString *out) {
  g_string_append(out, "   Ready    Blocked  Manual  Sources after --fix, by backend\n");
  for (Backend backend = 0; backend < BACKEND_COUNT; backend++) {
    Readiness left = blockers->of[backend];
    if (backend_set_has(report->backends, backend))
      g_string_append_printf(out, "%8u  %9u  %6u  %s\n", blockers->sources - left.blocked,
                             left.blocked, left.findings, backend_row(backend)->name);
  }
  g_string_append_c(out, '\n');
}

static json_t *readiness_json(const Report *report, const Blockers *blockers) {
  json_t *list = json_array();
  for (Backend backend = 0; backend < BACKEND_COUNT; backend++) {
    Readiness left = blockers->of[backend];
    if (backend_set_has(report->backends, backend))
      json_array_append_new(list, json_pack("{ss si si si}", "name", backend_row(backend)->name,
                                            "ready", blockers->sources - left.blocked, "blocked",
                                            left.blocked, "manual", left.findings));
  }
  return list;
}

static void append_blockers(const Report *report, GString *out) {
  g_autoptr(Blockers) blockers = blockers_find(report);
  append_readiness(report, blockers, out);
  const GArray *names = blockers->names;
  if (names->len) g_string_append(out, " Sources   Findings  Blocked by\n");
  for (guint i = 0; i < MIN(names->len, BLOCKERS_SHOWN); i++) {
    const Blocker *blocker = &g_array_index(names, Blocker, i);
    printable_append_line(out, "%8u  %9u  %s", blocker->sources, blocker->findings, blocker->name);
  }
  if (names->len > BLOCKERS_SHOWN)
    g_string_append_printf(out, "and %u more, which --format json lists\n",
                           names->len - BLOCKERS_SHOWN);
  g_string_append_printf(
      out,
      "%sSources that need only --fix: %u. Blocked by a manual finding, their own or a "
      "header's: %u.\n\n",
      names->len ? "\n" : "", blockers->automatic, blockers->blocked->len);
}

// Shares are rounded down, so that 100% means all.
void stats_append_text(const Report *report, GString *out) {
  const GPtrArray *findings = report->findings;
  for (gsize table = 0; findings->len > 0 && table < G_N_ELEMENTS(tables); table++) {
    g_autoptr(GPtrArray) rows = count_rows(findings, tables[table].name_of);
    g_string_append_printf(out, "Findings  Automatic  Share  %s\n", tables[table].title);
    for (guint i = 0; i < rows->len; i++) {
      const Row *row = rows->pdata[i];
      printable_append_line(out, "%8u  %9u  %4u%%  %s", row->findings, row->automatic,
                            (guint)(100ULL * row->automatic / row->findings), row->name);
    }
    g_string_append_c(out, '\n');
  }
  if (findings->len) append_blockers(report, out);
}

static void add_blockers(const Report *report, json_t *stats) {
  g_autoptr(Blockers) blockers = blockers_find(report);
  json_t *list = json_array();
  for (guint i = 0; i < blockers->names->len; i++) {
    const Blocker *blocker = &g_array_index(blockers->names, Blocker, i);
    json_array_append_new(list,
                          json_pack("{so so si si}", "name", report_json_string(blocker->name),
                                    "library", report_json_string(blocker->library), "findings",
                                    blocker->findings, "sources", blocker->sources));
  }
  json_object_set_new(stats, "backends", readiness_json(report, blockers));
  json_object_set_new(stats, "blockers", list);
  json_object_set_new(stats, "blocked_sources", report_json_lines(blockers->blocked));
  json_object_set_new(stats, "automatic_sources", json_integer(blockers->automatic));
}

json_t *stats_json(const Report *report) {
  const GPtrArray *findings = report->findings;
  json_t *stats = json_object();
  for (gsize table = 0; table < G_N_ELEMENTS(tables); table++) {
    g_autoptr(GPtrArray) rows = count_rows(findings, tables[table].name_of);
    json_t *list = json_array();
    for (guint i = 0; i < rows->len; i++) {
      const Row *row = rows->pdata[i];
      json_array_append_new(list, json_pack("{so si si sf}", "name", report_json_string(row->name),
                                            "findings", row->findings, "automatic", row->automatic,
                                            "share", (double)row->automatic / row->findings));
    }
    json_object_set_new(stats, tables[table].key, list);
  }
  add_blockers(report, stats);
  return stats;
}
