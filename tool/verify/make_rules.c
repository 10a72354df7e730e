#include "verify/make_rules.h"

#include <string.h>

typedef struct {
  GStrv prerequisites;
  bool has_recipe, is_phony, visited;
} MakeRule;

static void rule_free(void *data) {
  g_strfreev(((MakeRule *)data)->prerequisites);
  g_free(data);
}

// A paragraph is "TARGET: PREREQUISITES", with notes behind '#' and the recipe behind tabs.
static void parse_paragraph(GHashTable *rules, const GRegex *header, const char *paragraph) {
  g_autoptr(GMatchInfo) match = NULL;
  if (strstr(paragraph, "# Not a target:") || !g_regex_match(header, paragraph, 0, &match)) return;
  g_autofree char *prerequisites = g_match_info_fetch(match, 2);
  MakeRule *rule = g_new(MakeRule, 1);
  *rule = (MakeRule){g_strsplit(prerequisites, " ", -1), strstr(paragraph, "\n\t") != NULL,
                     strstr(paragraph, "#  Phony target") != NULL, false};
  g_hash_table_insert(rules, g_match_info_fetch(match, 1), rule);
}

GHashTable *make_rules_parse(const char *database) {
  GHashTable *rules = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, rule_free);
  const char *files = g_strrstr(database, "\n# Files\n");
  g_auto(GStrv) paragraphs = g_strsplit(files ? files : "", "\n\n", -1);
  // A line with '=' sets a variable for the target.
  g_autoptr(GRegex) header =
      g_regex_new("^([^#\\s:]+)::?([^=\\n]*)$", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  for (char **paragraph = paragraphs; *paragraph; paragraph++)
    parse_paragraph(rules, header, *paragraph);
  return rules;
}

bool make_rules_run_something(GHashTable *rules, const char *target, const char *folder) {
  MakeRule *rule = g_hash_table_lookup(rules, target);
  if (!rule || rule->visited) return false;
  rule->visited = true;
  g_autofree char *path = g_canonicalize_filename(target, folder);
  if (!rule->is_phony && g_file_test(path, G_FILE_TEST_EXISTS)) return false;
  bool runs = rule->has_recipe;
  for (char **name = rule->prerequisites; *name && !runs; name++)
    runs = make_rules_run_something(rules, *name, folder);
  return runs;
}
