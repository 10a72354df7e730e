#include "rewriters/core/gaps.h"

#include "policy/yaml_tree.h"

struct Gaps {
  YamlNode *tree;      // It owns the texts.
  GHashTable *by_name; // Of Gap.
  GString *triggers;
  RuleWords words;
  GPtrArray *all_words;
};

static bool add_group(Gaps *gaps, const YamlNode *group) {
  if (group->kind != YAML_TREE_MAP) return false;
  const YamlNode *missing = yaml_node_get(group, "missing");
  const YamlNode *names = missing ? missing : yaml_node_get(group, "different");
  const YamlNode *library = yaml_node_get(group, "library"),
                 *advice = yaml_node_get(group, "advice");
  if (!names || !names->values || !library || !advice) return false;
  Gap gap = {library->text, advice->text, missing != NULL};
  for (guint i = 0; i < names->values->len; i++) {
    char *name = ((const YamlNode *)names->values->pdata[i])->text;
    if (!name) return false;
    g_hash_table_insert(gaps->by_name, name, g_memdup2(&gap, sizeof gap));
    g_string_append_printf(gaps->triggers, "%s ", name);
  }
  return true;
}

Gaps *gaps_load(const char *path, GError **error) {
  YamlNode *tree = yaml_tree_read(path, error);
  if (!tree) return NULL;
  Gaps *gaps = g_new(Gaps, 1);
  *gaps = (Gaps){.tree = tree,
                 .by_name = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
                 .triggers = g_string_new(NULL),
                 .all_words = g_ptr_array_new_null_terminated(0, NULL, TRUE)};
  const YamlNode *groups = tree->kind == YAML_TREE_MAP ? yaml_node_get(tree, "gaps") : NULL;
  bool is_whole = groups && groups->values;
  for (guint i = 0; is_whole && i < groups->values->len; i++)
    is_whole = add_group(gaps, groups->values->pdata[i]);
  if (is_whole) return gaps;
  yaml_node_fail(tree, path, error, "this file is damaged; install acc-rewrite again");
  gaps_free(gaps);
  return NULL;
}

void gaps_free(Gaps *gaps) {
  if (!gaps) return;
  g_hash_table_unref(gaps->by_name);
  yaml_node_unref(gaps->tree);
  g_string_free(gaps->triggers, TRUE);
  g_ptr_array_unref(gaps->all_words);
  g_free(gaps);
}

const Gap *gaps_find(const Gaps *gaps, const char *name) {
  return g_hash_table_lookup(gaps->by_name, name);
}

const RuleWords *const *gaps_add_words(Gaps *gaps, const RuleWords *const *rules,
                                       const char *more) {
  gaps->words.triggers = g_string_append(gaps->triggers, more)->str;
  for (; *rules; rules++) g_ptr_array_add(gaps->all_words, (RuleWords *)*rules);
  g_ptr_array_add(gaps->all_words, &gaps->words);
  return (const RuleWords *const *)gaps->all_words->pdata;
}
