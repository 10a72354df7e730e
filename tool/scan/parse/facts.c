#include "scan/parse/facts.h"

#include <string.h>

static int compare_facts(const void *left, const void *right) {
  const Fact *a = left, *b = right;
  if (a->offset != b->offset) return a->offset < b->offset ? -1 : 1;
  if (a->kind != b->kind) return a->kind < b->kind ? -1 : 1;
  if (a->start != b->start) return a->start < b->start ? -1 : 1;
  if (a->end != b->end) return a->end < b->end ? -1 : 1;
  if (a->traits != b->traits) return a->traits < b->traits ? -1 : 1;
  if (a->identity != b->identity) return a->identity < b->identity ? -1 : 1;
  return strcmp(a->text, b->text);
}

void facts_sort(GArray *facts) {
  g_array_sort(facts, compare_facts);
  Fact *all = (Fact *)facts->data;
  guint kept = 0;
  for (guint i = 0; i < facts->len; i++)
    if (kept == 0 || compare_facts(&all[kept - 1], &all[i]) != 0) all[kept++] = all[i];
  g_array_set_size(facts, kept);
}
