#include "gate/catalog.h"

#include "gate/error.h"
#include "gate/waiver_rules.h"
#include "rewriters/core/registry.h"
#include "rewriters/python/python.h"
#include "source/spelling.h"

const Rule *const *catalog_rules(void) {
  static GPtrArray *catalog;
  if (g_once_init_enter(&catalog)) {
    const Rule *const *groups[] = {rules_all(), python_rules(), waiver_rules()};
    GPtrArray *rules = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    for (gsize i = 0; i < G_N_ELEMENTS(groups); i++)
      for (const Rule *const *rule = groups[i]; *rule; rule++)
        g_ptr_array_add(rules, (Rule *)*rule);
    g_once_init_leave(&catalog, rules);
  }
  return (const Rule *const *)catalog->pdata;
}

const Rule *catalog_find(const char *name, GError **error) {
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, NULL, TRUE);
  for (const Rule *const *rule = catalog_rules(); *rule; rule++) {
    if (g_str_equal((*rule)->name, name)) return *rule;
    g_ptr_array_add(names, (char *)(*rule)->name);
  }
  const char *suggestion = spelling_suggest(name, (const char *const *)names->pdata);
  if (suggestion)
    g_set_error(error, GATE_ERROR, 0, "unknown rule '%s'; did you mean '%s'?", name, suggestion);
  else
    g_set_error(error, GATE_ERROR, 0, "unknown rule '%s'; --list-rules shows the names", name);
  return NULL;
}
