#include "rewriters/edits/reliance.h"

#include "scan/classify/include_graph.h"
#include "scan/classify/layers.h"

#include <string.h>

bool file_declares_again(const FileUses *file, const char *name) {
  for (int i = tokens_first_spelled(file->tokens, name); i >= 0;
       i = tokens_next_spelled(file->tokens, i))
    if (file_uses_fact(file, i, FACT_REDECLARATION)) return true;
  // Without a toolkit the parse uses the prelude, whose types differ from CUDA's. Clang then takes
  // the project's typedef for a new declaration, and gives no such fact.
  guint count = 0;
  const Declaration *own = declarations_in(file, name, &count);
  for (guint i = 0; i < count; i++)
    if (own[i].scope == DECLARED_GLOBAL && token_is_unconditional(file, own[i].token)) return true;
  return false;
}

// Whether some build compiles the name with no CUDA, as the project declares it too.
static bool has_substitute(const FileUses *file, const NameUse *use) {
  for (guint i = 0; i < file->layers->len; i++) {
    const Layer *layer = file->layers->pdata[i];
    if (layer->kind == LAYER_STUBS && g_hash_table_contains(layer->stand_ins, use->name))
      return true;
  }
  return use->doubt || tokens_is(file->tokens, use->first - 1, "struct") ||
         declarations_find(file, use->name) || file_declares_again(file, use->name);
}

static void mark_dialect(const FileUses *file, const char *qualifier, bool *relies) {
  const FileUses *home = NULL;
  int token = tokens_first_spelled(file->tokens, qualifier);
  if (token < 0 || file_uses_macro(file, qualifier, &home)) return;
  for (; token >= 0; token = tokens_next_spelled(file->tokens, token))
    relies[file->outline->branch_of[token]] |= file->tokens->items[token].directive < 0;
}

bool *branches_relying_on_cuda(const FileUses *file) {
  const Outline *outline = file->outline;
  bool *relies = g_new0(bool, outline->branches->len);
  // A kernel source that has a layer or asks for its compiler may be built as plain C++ too.
  relies[0] = file->kernel_source && !file->layers->len &&
              tokens_first_spelled(file->tokens, "__CUDACC__") < 0;
  mark_dialect(file, "__global__", relies);
  mark_dialect(file, "__device__", relies);
  for (guint i = 0; i < file->names->len; i++) {
    const NameUse *use = &g_array_index(file->names, NameUse, i);
    bool *marked = &relies[outline->branch_of[use->first]];
    *marked = *marked || (file->tokens->items[use->first].directive < 0 && !is_guard_use(use) &&
                          !g_str_equal(use->name, "__CUDA_ARCH__") && !has_substitute(file, use));
  }
  for (guint i = 0; i < file->includes->len; i++) {
    const IncludeUse *use = file_include(file, i);
    bool *marked = &relies[outline->branch_of[use->token]];
    if (*marked || !include_is_directive(file, use)) continue;
    *marked = use->target ? file_always_includes_cuda(use->target)
                          : use->vendor || g_str_has_prefix(use->name, "acc/");
  }
  for (guint i = 1; i < outline->branches->len; i++)
    if (outline_branch(outline, (int)i)->guard) relies[0] |= relies[i];
  for (guint i = 1; i < outline->branches->len; i++)
    relies[i] |= relies[outline_branch(outline, (int)i)->parent];
  return relies;
}

// The first token of `from` that leads to `to`, or -1. `leading` has the files that lead there.
static int leads_at(const FileUses *from, Spot to, GHashTable *leading) {
  if (from == to.file) return to.token;
  for (guint i = 0; i < from->includes->len; i++)
    if (g_hash_table_contains(leading, file_include(from, i)->target))
      return file_include(from, i)->token;
  return -1;
}

// Whether some file leads to `first` and, after it, to `second`.
static bool may_precede(Spot first, Spot second) {
  g_autoptr(GHashTable) to_first = files_leading_to(first.file);
  g_autoptr(GHashTable) to_second = files_leading_to(second.file);
  GHashTableIter iterator;
  g_hash_table_iter_init(&iterator, to_first);
  for (void *file; g_hash_table_iter_next(&iterator, &file, NULL);)
    if (!((FileUses *)file)->kernel_source &&
        leads_at(file, first, to_first) < leads_at(file, second, to_second))
      return true;
  return false;
}

bool precedes_runtime_configuration(const FileUses *file, int token, Spot *definition) {
  const FileUses *home = NULL;
  // nvcc has included the runtime before a kernel source starts.
  const Macro *macro = file->kernel_source
                           ? NULL
                           : file_uses_macro(file, "CUDA_API_PER_THREAD_DEFAULT_STREAM", &home);
  if (!macro) return false;
  *definition = (Spot){home, macro->name};
  return may_precede((Spot){file, token}, *definition);
}

bool finding_needs_only_names(const RuleCheck *check, const Finding *finding) {
  if (!finding->header || !g_str_has_prefix(finding->header, "acc/")) return false;
  const Entry *entry = policy_set_name(check->policies, finding->name, check->file->source->name);
  if (entry && !entry->policy->built_in) return false;
  return finding->rule != &api_rule ||
         (entry && entry->kind != ENTRY_NAMESPACE && !strchr(entry->name, ':'));
}

const char *header_that_settles(const RuleCheck *check, const Finding *finding) {
  const Entry *entry = policy_set_name(check->policies, finding->name, check->file->source->name);
  if (finding->rule != &guard_rule || !entry || g_str_has_prefix(entry->name, "__CUDACC") ||
      g_str_has_prefix(entry->name, "__NVCC"))
    return NULL;
  if (g_str_equal(entry->name, "CUDA_VERSION")) return "acc/driver.h";
  const char *own = entry->policy->header;
  return own && !g_str_equal(own, TARGET_HEADER) ? own : RUNTIME_HEADER;
}
