#include "rewriters/edits/provision.h"

#include "scan/classify/include_graph.h"
#include "scan/classify/layers.h"

enum { NEVER = G_MAXINT, DEEPEST_INCLUDE = 200 };

struct Provision {
  GHashTable *checks;
  const PolicySet *policies;
  // Maps a header, and then a file, to an array with a token for each branch: the one from which
  // that branch has the header, or NEVER.
  GHashTable *by_header;
  int depth;
};

Provision *provision_new(GHashTable *checks, const PolicySet *policies) {
  Provision *provision = g_new(Provision, 1);
  *provision = (Provision){
      checks, policies,
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref),
      0};
  return provision;
}

void provision_free(Provision *provision) {
  if (!provision) return;
  g_hash_table_unref(provision->by_header);
  g_free(provision);
}

const char *rewritten_header(const RuleCheck *check, const IncludeUse *use) {
  return use->vendor && check_replacement(check, use->token) ? use->entry->to : use->name;
}

bool header_provides(const PolicySet *policies, const char *included, const char *needed) {
  return policy_set_provides(policies, included, needed) ||
         (g_str_equal(included, NAMES_HEADER) && g_str_equal(needed, TARGET_HEADER));
}

static const int *starts_in(Provision *provision, const FileUses *file, const char *header);

static bool include_provides(Provision *provision, const FileUses *file, const IncludeUse *use,
                             const char *header) {
  if (!include_is_directive(file, use)) return false;
  if (use->target)
    return provision->depth < DEEPEST_INCLUDE &&
           starts_in(provision, use->target, header)[0] != NEVER;
  const RuleCheck *check = g_hash_table_lookup(provision->checks, file);
  return header_provides(provision->policies, check ? rewritten_header(check, use) : use->name,
                         header);
}

// A conditional gives the header to the code after it if each of its branches does.
static void lift_to_parents(const FileUses *file, int *starts) {
  const Outline *outline = file->outline;
  for (int index = (int)outline->branches->len - 1; index > 0; index--) {
    const Branch *branch = outline_branch(outline, index);
    bool all = branch->first == index && starts[index] != NEVER;
    for (; all && branch->next; branch = outline_branch(outline, branch->next))
      all = starts[branch->next] != NEVER;
    if (all && (branch->guard || tokens_is(file->tokens, branch->hash + 1, "else")))
      starts[branch->parent] = MIN(starts[branch->parent], branch->end);
  }
}

static const int *starts_in(Provision *provision, const FileUses *file, const char *header) {
  if (!g_hash_table_contains(provision->by_header, header))
    g_hash_table_insert(provision->by_header, g_strdup(header),
                        g_hash_table_new_full(NULL, NULL, NULL, g_free));
  GHashTable *by_file = g_hash_table_lookup(provision->by_header, header);
  int *starts = g_hash_table_lookup(by_file, file);
  if (starts) return starts;
  starts = g_new(int, file->outline->branches->len);
  for (guint i = 0; i < file->outline->branches->len; i++) starts[i] = NEVER;
  g_hash_table_insert(by_file, (void *)file, starts);

  provision->depth++;
  for (guint i = 0; i < file->includes->len; i++) {
    const IncludeUse *use = file_include(file, i);
    int *start = &starts[file->outline->branch_of[use->token]];
    if (*start == NEVER && include_provides(provision, file, use, header)) *start = use->token;
  }
  provision->depth--;
  for (guint i = 0; file->reported && i < file->layers->len; i++) {
    const Layer *layer = file->layers->pdata[i];
    if (layer->file == file)
      starts[layer->branch] = outline_branch(file->outline, layer->branch)->end;
  }
  lift_to_parents(file, starts);
  return starts;
}

bool provision_reaches(Provision *provision, const FileUses *file, const char *header, int token) {
  const int *starts = starts_in(provision, file, header);
  for (int branch = file->outline->branch_of[token];;
       branch = outline_branch(file->outline, branch)->parent) {
    if (starts[branch] < token) return true;
    if (branch == 0) return false;
  }
}
