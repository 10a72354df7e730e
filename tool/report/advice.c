#include "report/advice.h"

#include "report/printable.h"

#include <string.h>

enum { NAMES_SHOWN = 3 };

static void advice_free(void *data) {
  Advice *advice = data;
  g_ptr_array_unref(advice->names);
  g_free(advice);
}

// Every text that a policy gives as advice.
static GHashTable *collect_texts(const PolicySet *policies) {
  GHashTable *texts = g_hash_table_new(g_str_hash, g_str_equal);
  const GPtrArray *all = policy_set_all(policies);
  for (guint i = 0; i < all->len; i++) {
    const Policy *policy = all->pdata[i];
    g_hash_table_add(texts, (void *)policy->advice);
    for (guint j = 0; j < policy->entries->len; j++) {
      const char *manual = g_array_index(policy->entries, Entry, j).manual;
      if (manual) g_hash_table_add(texts, (void *)manual);
    }
  }
  return texts;
}

// The longest of `texts` that follows a sentence of `message` and ends it, or NULL.
static const char *advice_in(const char *message, GHashTable *texts) {
  for (const char *at = message; (at = strstr(at, ". ")); at++)
    if (g_hash_table_contains(texts, at + 2)) return at + 2;
  return NULL;
}

static int compare_advice(const void *left, const void *right) {
  const Advice *a = *(Advice *const *)left, *b = *(Advice *const *)right;
  return (a->findings < b->findings) - (a->findings > b->findings);
}

static gboolean is_single(void *finding, void *advice, void *unused) {
  (void)finding, (void)unused;
  return ((Advice *)advice)->findings == 1;
}

static void keep_shared(AdviceList *list) {
  g_hash_table_foreach_remove(list->by_finding, is_single, NULL);
  g_ptr_array_sort(list->shared, compare_advice);
  guint count = 0;
  for (; count < list->shared->len; count++) {
    Advice *advice = list->shared->pdata[count];
    if (advice->findings == 1) break;
    advice->index = count;
  }
  g_ptr_array_set_size(list->shared, (int)count);
}

AdviceList *advice_list_new(const Report *report) {
  AdviceList *list = g_new(AdviceList, 1);
  *list = (AdviceList){g_ptr_array_new_with_free_func(advice_free), g_hash_table_new(NULL, NULL)};
  g_autoptr(GHashTable) texts = collect_texts(report->policies);
  g_autoptr(GHashTable) by_text = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < report->findings->len; i++) {
    Finding *finding = report->findings->pdata[i];
    const char *text = finding_is_automatic(finding) ? NULL : advice_in(finding->message, texts);
    if (!text) continue;
    const char *library = report_library_of(finding);
    g_autofree char *key = g_strjoin("\n", library, text, NULL);
    Advice *advice = g_hash_table_lookup(by_text, key);
    if (!advice) {
      advice = g_new(Advice, 1);
      *advice = (Advice){.library = library, .text = text, .names = g_ptr_array_new()};
      g_ptr_array_add(list->shared, advice);
      g_hash_table_insert(by_text, g_steal_pointer(&key), advice);
    }
    advice->findings++;
    if (g_hash_table_add(named, g_strdup_printf("%p %s", (void *)advice, finding->name)))
      g_ptr_array_add(advice->names, finding->name);
    g_hash_table_insert(list->by_finding, finding, advice);
  }
  keep_shared(list);
  return list;
}

void advice_list_free(AdviceList *list) {
  g_hash_table_unref(list->by_finding);
  g_ptr_array_unref(list->shared);
  g_free(list);
}

const Advice *advice_list_find(const AdviceList *list, const Finding *finding) {
  return g_hash_table_lookup(list->by_finding, finding);
}

char *advice_list_shorten(const AdviceList *list, const Finding *finding) {
  const Advice *advice = advice_list_find(list, finding);
  if (!advice) return g_strdup(finding->message);
  int kept = (int)(strlen(finding->message) - strlen(advice->text));
  return g_strdup_printf("%.*sSee advice %u.", kept, finding->message, advice->index + 1);
}

void advice_list_append_text(const AdviceList *list, GString *out) {
  for (guint i = 0; i < list->shared->len; i++) {
    const Advice *advice = list->shared->pdata[i];
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint j = 0; j < MIN(advice->names->len, NAMES_SHOWN); j++)
      g_string_append_printf(names, "%s%s", j ? ", " : "", (const char *)advice->names->pdata[j]);
    if (advice->names->len > NAMES_SHOWN)
      g_string_append_printf(names, " and %u more", advice->names->len - NAMES_SHOWN);
    printable_append_line(out, "Advice %u, for %u findings of %s (%s):", i + 1, advice->findings,
                          advice->library, names->str);
    printable_append_line(out, "  %s", advice->text);
  }
  if (list->shared->len) g_string_append_c(out, '\n');
}

json_t *advice_list_json(const AdviceList *list) {
  json_t *rows = json_array();
  for (guint i = 0; i < list->shared->len; i++) {
    const Advice *advice = list->shared->pdata[i];
    json_array_append_new(
        rows, json_pack("{so so si}", "library", report_json_string(advice->library), "text",
                        report_json_string(advice->text), "findings", advice->findings));
  }
  return rows;
}
