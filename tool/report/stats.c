#include "report/stats.h"

#include "report/printable.h"

#include <string.h>

typedef struct {
  char *name;
  guint findings, automatic;
} Row;

static char *rule_of(const Finding *finding) { return g_strdup(finding->rule->name); }
static char *library_of(const Finding *finding) {
  return g_strdup(finding->library ? finding->library : "other");
}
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

// Shares are rounded down, so that 100% means all.
void stats_append_text(const GPtrArray *findings, GString *out) {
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
}

json_t *stats_json(const GPtrArray *findings) {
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
  return stats;
}
