// The include goes under the same conditions as the uses: a file that names CUDA only under
// `#ifdef USE_GPU` still builds without it, and a test of a guard keeps its answer. Uses in every
// branch of a conditional count as outside it, so the usual result is one include at the top.
#include "rewriters/edits/added_include.h"

#include "database/database.h"
#include "rewriters/edits/conditions.h"
#include "rewriters/edits/include_place.h"
#include "scan/classify/include_graph.h"

#include <string.h>

typedef struct {
  const char *header;
  int token, branch;
  char *text; // Of the edit that adds it, or NULL if the file has it.
  gsize offset;
  int previous;          // The last one that was added under the same condition, or -1.
  const char *condition; // That of the need which it was added for, or NULL.
} Provider;

typedef struct {
  const RuleCheck *check;
  const GArray *needs;
  GArray *all; // Of Provider: the file's own includes, and then the added ones.
  guint own_count;
  GHashTable *latest; // A condition's key, to the last one that was added under it, plus one.
  const Conditions *conditions;
} Providers;

static void clear_provider(void *provider) { g_free(((Provider *)provider)->text); }

static int latest_under(const Providers *providers, int branch) {
  const char *key = conditions_key(providers->conditions, branch);
  return GPOINTER_TO_INT(g_hash_table_lookup(providers->latest, key)) - 1;
}

// Whether the file has the include under the very test that `need` would add it under.
static bool is_under_condition_of(const Providers *providers, const Provider *provider,
                                  const Need *need) {
  g_autofree char *key = need->condition ? condition_key_of(need->condition) : NULL;
  return key && g_str_equal(key, conditions_key(providers->conditions, provider->branch));
}

static bool serves(const Providers *providers, const Provider *provider, const Need *need) {
  const RuleCheck *check = providers->check;
  bool has_own_test = provider->condition && *provider->condition;
  if (provider->token <= need->floor ||
      (has_own_test && g_strcmp0(provider->condition, need->condition) != 0) ||
      !(header_provides(check->policies, provider->header, need->header) ||
        header_provides(check->policies, provider->header, need->finding->header)))
    return false;
  // A use in a macro's body needs the header only where the macro is expanded, so an include that
  // the file already has will do, wherever it is. That does not hold for a macro that a header
  // offers to other files: they may get CUDA's names without any include, as a kernel source does.
  bool in_macro = strcmp(tokens_directive_name(check->tokens, need->token), "define") == 0;
  bool is_offered =
      path_is_header(check->file->source->name) && g_str_equal(need->header, NAMES_HEADER);
  if (in_macro && !is_offered && !provider->text && !check->file->kernel_source &&
      !check->file->layers->len)
    return true;
  return (provider->token <= need->token || in_macro) &&
         (conditions_imply(providers->conditions, check->file->outline->branch_of[need->token],
                           provider->branch) ||
          is_under_condition_of(providers, provider, need));
}

// The first that serves `need`, or NULL.
static const Provider *find_provider(const Providers *providers, const Need *need) {
  const Outline *outline = providers->check->file->outline;
  const Provider *all = (const Provider *)providers->all->data, *first = NULL;
  for (guint i = 0; i < providers->own_count; i++)
    if (serves(providers, &all[i], need)) return &all[i];
  for (int branch = outline->branch_of[need->token];;
       branch = outline_branch(outline, branch)->parent) {
    for (int i = latest_under(providers, branch); i >= 0; i = all[i].previous)
      if ((!first || &all[i] < first) && serves(providers, &all[i], need)) first = &all[i];
    if (branch == 0) return first;
  }
}

static const Provider *add_provider(Providers *providers, Provider added) {
  const Outline *outline = providers->check->file->outline;
  int branch = outline_is_unconditional(outline, added.branch) ? 0 : added.branch;
  added.previous = latest_under(providers, branch);
  guint count = g_array_append_val(providers->all, added)->len;
  g_hash_table_insert(providers->latest, (char *)conditions_key(providers->conditions, branch),
                      GUINT_TO_POINTER(count));
  return &g_array_index(providers->all, Provider, count - 1);
}

static GArray *existing_providers(const RuleCheck *check) {
  GArray *providers = g_array_new(FALSE, FALSE, sizeof(Provider));
  g_array_set_clear_func(providers, clear_provider);
  for (guint i = 0; i < check->file->includes->len; i++) {
    const IncludeUse *use = file_include(check->file, i);
    Provider provider = {.header = rewritten_header(check, use),
                         .token = use->token + 1,
                         .branch = check->file->outline->branch_of[use->token]};
    if (include_is_directive(check->file, use)) g_array_append_val(providers, provider);
  }
  return providers;
}

// Marks the branches that need `header` whenever they are compiled.
static bool *needing_branches(const Providers *providers, const char *header) {
  const RuleCheck *check = providers->check;
  const Outline *outline = check->file->outline;
  bool *needing = g_new0(bool, outline->branches->len);
  for (guint i = 0; i < providers->needs->len; i++) {
    const Need *need = &g_array_index(providers->needs, Need, i);
    if (g_str_equal(need->header, header) && !need->condition && !find_provider(providers, need))
      needing[outline->branch_of[need->token]] = true;
  }
  for (int index = (int)outline->branches->len - 1; index > 0; index--) {
    const Branch *branch = outline_branch(outline, index);
    bool all = branch->first == index && needing[index];
    for (; all && branch->next; branch = outline_branch(outline, branch->next))
      all = needing[branch->next];
    if (all && tokens_is(check->tokens, branch->hash + 1, "else")) needing[branch->parent] = true;
  }
  return needing;
}

static Provider provider_at(const RuleCheck *check, const Need *need, IncludePlace place,
                            int branch, const char *condition) {
  const char *header = need->header, *end = source_file_line_break(check->file->source);
  char *text = condition && *condition ? g_strdup_printf("#if %s%s#include <%s>%s#endif%s",
                                                         condition, end, header, end, end)
                                       : g_strdup_printf("#include <%s>%s", header, end);
  return (Provider){header, place.token, branch, text, place.offset, -1, need->condition};
}

static int widest_branch(const Outline *outline, const bool *needing, const Need *need) {
  int widest = outline->branch_of[need->token];
  for (int i = widest; i;) {
    i = outline_branch(outline, i)->parent;
    if (needing[i] || (need->condition && !outline_is_unconditional(outline, widest))) widest = i;
  }
  return widest;
}

static Provider new_provider(const Providers *providers, const bool *needing, const Need *need) {
  const RuleCheck *check = providers->check;
  const Outline *outline = check->file->outline;
  if (need->floor >= 0) {
    IncludePlace place = include_place_after(check, need->floor, need->token);
    return provider_at(check, need, place, outline->branch_of[place.token], need->condition);
  }
  int widest = widest_branch(outline, needing, need);
  // A branch inside a function or a class cannot hold an include, so its condition is repeated.
  int host = include_host_branch(check, widest);
  g_autofree char *repeated = conditions_between(providers->conditions, host, widest);
  // nvcc includes the runtime before all else, out of reach of the file's macros.
  bool at_top =
      check->file->kernel_source && widest == 0 &&
      (g_str_equal(need->header, RUNTIME_HEADER) || g_str_equal(need->header, TARGET_HEADER));
  IncludePlace place =
      at_top ? include_place_at_top(check) : include_place(check, host, need->token, *repeated);
  return provider_at(check, need, place, widest, need->condition ? need->condition : repeated);
}

static void attach_header(Providers *providers, const char *header) {
  g_autofree bool *needing = needing_branches(providers, header);
  for (guint i = 0; i < providers->needs->len; i++) {
    const Need *need = &g_array_index(providers->needs, Need, i);
    if (!g_str_equal(need->header, header)) continue;
    const Provider *provider = find_provider(providers, need);
    if (!provider) provider = add_provider(providers, new_provider(providers, needing, need));
    if (provider->text)
      finding_add_edit(need->finding, provider->offset, 0, provider->text,
                       strcmp(provider->header, TARGET_HEADER) ? ORDER_INCLUDE
                                                               : ORDER_TARGET_INCLUDE);
  }
}

// Headers are added by rising rank. Those of a higher rank are included by those of a lower one,
// and so may turn out not to be needed.
static int rank_of(const char *header) {
  if (g_str_equal(header, TARGET_HEADER)) return 3;
  return g_str_equal(header, NAMES_HEADER) ? 2 : g_str_equal(header, RUNTIME_HEADER);
}

static int compare_headers(const void *left, const void *right) {
  const char *a = *(char *const *)left, *b = *(char *const *)right;
  return rank_of(a) != rank_of(b) ? rank_of(a) - rank_of(b) : strcmp(a, b);
}

void added_include_attach(RuleCheck *check, const GArray *needs) {
  g_autoptr(GPtrArray) headers = g_ptr_array_new();
  for (guint i = 0; i < needs->len; i++) {
    char *header = (char *)g_array_index(needs, Need, i).header;
    if (!g_ptr_array_find_with_equal_func(headers, header, g_str_equal, NULL))
      g_ptr_array_add(headers, header);
  }
  if (headers->len == 0) return;
  g_ptr_array_sort(headers, compare_headers);
  g_autoptr(GArray) all = existing_providers(check);
  g_autoptr(GHashTable) latest = g_hash_table_new(g_str_hash, g_str_equal);
  g_auto(Conditions) conditions = conditions_new(check);
  Providers providers = {check, needs, all, all->len, latest, &conditions};
  for (guint i = 0; i < headers->len; i++) attach_header(&providers, headers->pdata[i]);
}
