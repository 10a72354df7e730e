#include "verify/build/macros.h"

#include "source/paths.h"
#include "verify/verify.h"

#include <string.h>

static GHashTable *new_set(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void add_condition(MacroTests *tests, const GRegex *names, const char *condition,
                          bool is_ifdef) {
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(names, condition, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    bool follows_defined = *parts[1];
    g_hash_table_add(tests->all, g_strdup(parts[2]));
    if (!is_ifdef && !follows_defined) g_hash_table_add(tests->by_value, g_strdup(parts[2]));
  }
}

MacroTests macro_tests_find(const GPtrArray *changes) {
  g_autoptr(GRegex) conditions =
      g_regex_new("^[ \\t]*#[ \\t]*(?:el)?if(n?def|)\\b((?:[^\\\\\\n]++|\\\\\\r?\\n?)*+)",
                  G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr(GRegex) names = g_regex_new("(defined\\b[\\s(]*|)(\\w+)", G_REGEX_RAW, 0, NULL);
  MacroTests tests = {new_set(), new_set()};
  for (guint i = 0; i < changes->len; i++) {
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(conditions, ((const Change *)changes->pdata[i])->text->str, 0, &match);
         g_match_info_matches(match); g_match_info_next(match, NULL)) {
      g_auto(GStrv) parts = g_match_info_fetch_all(match);
      add_condition(&tests, names, parts[2], *parts[1]);
    }
  }
  return tests;
}

void macro_tests_clear(MacroTests *tests) {
  g_hash_table_unref(tests->all);
  g_hash_table_unref(tests->by_value);
}

// From each name to the option that defines it last.
static GHashTable *list_definitions(const CompileEntry *entry) {
  GHashTable *options = new_set();
  for (char **flag = entry->parse_flags; *flag; flag++) {
    if (!g_str_has_prefix(*flag, "-D") && !g_str_has_prefix(*flag, "-U")) continue;
    const char *start = *flag + strlen("-D");
    g_autofree char *name = g_strndup(start, strcspn(start, "=("));
    // The compiler's macros and the interface's follow the backend.
    if (g_str_has_prefix(name, "__") || g_str_has_prefix(name, "ACC_")) continue;
    if (g_str_has_prefix(*flag, "-U"))
      g_hash_table_remove(options, name);
    else
      g_hash_table_insert(options, g_steal_pointer(&name), *flag);
  }
  return options;
}

static const char *value_of(const char *option) {
  const char *sign = strchr(option, '=');
  return sign ? sign + 1 : "1";
}

GPtrArray *macros_compare(const CompileEntry *wanted, const CompileEntry *built,
                          const MacroTests *tests) {
  g_autoptr(GHashTable) wanted_options = list_definitions(wanted);
  g_autoptr(GHashTable) built_options = list_definitions(built);
  GPtrArray *phrases = g_ptr_array_new_with_free_func(g_free);
  GHashTableIter each;
  g_hash_table_iter_init(&each, wanted_options);
  for (void *name, *option; g_hash_table_iter_next(&each, &name, &option);) {
    const char *other = g_hash_table_lookup(built_options, name);
    if (!other && g_hash_table_contains(tests->all, name))
      g_ptr_array_add(phrases, g_strconcat("without ", option, NULL));
    else if (other && g_hash_table_contains(tests->by_value, name) &&
             !g_str_equal(value_of(option), value_of(other)))
      g_ptr_array_add(phrases, g_strconcat("with ", other, " for ", option, NULL));
  }
  g_hash_table_iter_init(&each, built_options);
  for (void *name, *option; g_hash_table_iter_next(&each, &name, &option);)
    if (!g_hash_table_contains(wanted_options, name) && g_hash_table_contains(tests->all, name))
      g_ptr_array_add(phrases, g_strconcat("with ", option, NULL));
  g_ptr_array_sort(phrases, compare_names);
  return phrases;
}
