#include "scan/classify/overview.h"

#include "scan/classify/declarators.h"
#include "scan/classify/includes.h"
#include "scan/classify/layers.h"

static void add_definitions(GHashTable *defined, const FileUses *file) {
  GHashTableIter iterator;
  g_hash_table_iter_init(&iterator, file->declared);
  for (void *word, *all; g_hash_table_iter_next(&iterator, &word, &all);)
    for (guint i = 0; i < ((GArray *)all)->len; i++) {
      Declaration declaration = g_array_index((GArray *)all, Declaration, i);
      if (declaration.scope == DECLARED_GLOBAL &&
          !looks_like_prototype(file->tokens, declaration.token) &&
          !layer_around(file, (Spot){file, declaration.token}))
        g_hash_table_add(defined, word);
    }
}

Overview *overview_new(const GPtrArray *files, const PolicySet *policies,
                       const Vocabulary *vocabulary) {
  Overview *overview = g_new(Overview, 1);
  *overview = (Overview){policies, vocabulary, g_hash_table_new(g_str_hash, g_str_equal)};
  g_autoptr(GPtrArray) read = g_ptr_array_new();
  for (guint i = 0; i < files->len; i++)
    if (((ProjectFile *)files->pdata[i])->uses) g_ptr_array_add(read, files->pdata[i]);

  for (guint i = 0; i < read->len; i++) {
    const ProjectFile *file = read->pdata[i];
    file->uses->reported = file->reported;
    declarations_collect(file->uses, policies, vocabulary);
    includes_classify(file, policies);
  }
  layers_find(read, policies);
  for (guint i = 0; i < read->len; i++)
    add_definitions(overview->defined, ((ProjectFile *)read->pdata[i])->uses);
  return overview;
}

void overview_free(Overview *overview) {
  if (!overview) return;
  g_hash_table_unref(overview->defined);
  g_free(overview);
}
