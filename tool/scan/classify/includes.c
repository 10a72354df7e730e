#include "scan/classify/includes.h"

#include "scan/classify/include_graph.h"

#include <string.h>

static void add_named(const ProjectFile *file, const PolicySet *policies, int token) {
  FileUses *uses = file->uses;
  const Token *name = &uses->tokens->items[token];
  g_autofree char *spelling = g_strndup(name->text, strlen(name->text) - 1);
  const ProjectFile *target = file->targets ? g_hash_table_lookup(file->targets, spelling) : NULL;
  bool in_toolkit = file_uses_fact(uses, name->directive, FACT_TOOLKIT_INCLUDE);
  IncludeUse use = {.token = token, .name = g_strdup(spelling + 1)};
  use.entry = policy_set_header(policies, use.name, file->name);
  if (target && !in_toolkit && use.entry && use.entry->policy->built_in) use.entry = NULL;
  use.target = target ? target->uses : NULL;
  // Without a toolkit, the prelude stands in for the interface's headers too.
  use.vendor = use.entry ? !use.entry->portable : in_toolkit && !g_str_has_prefix(use.name, "acc/");
  g_array_append_val(uses->includes, use);
  if (use.target && include_is_directive(uses, &use))
    g_array_append_val(use.target->includers, ((Spot){uses, token}));
}

// For a directive that no parse reached: the vendor's header that the file's macro may name.
static void add_named_by_macro(const ProjectFile *file, const PolicySet *policies, int hash) {
  const Tokens *tokens = file->uses->tokens;
  if (!tokens_is_any(tokens, hash + 1, "include import include_next")) return;
  const char *word = tokens_at(tokens, hash + 2)->text;
  for (const Macro *macro = g_hash_table_lookup(file->uses->outline->macros, word); macro;
       macro = macro->other) {
    if (macro->body == macro->end) continue;
    const char *open = file->uses->source->text + tokens->items[macro->body].offset;
    if (*open != '<' && *open != '"') continue;
    g_autofree char *name = g_strndup(open + 1, strcspn(open + 1, ">\"\n"));
    const Entry *entry = policy_set_header(policies, name, file->name);
    if (!entry || entry->portable) continue;
    IncludeUse use = {
        .token = hash, .name = g_steal_pointer(&name), .vendor = true, .entry = entry};
    g_array_append_val(file->uses->includes, use);
    return;
  }
}

void includes_classify(const ProjectFile *file, const PolicySet *policies) {
  FileUses *uses = file->uses;
  for (int i = 0; i < uses->tokens->count; i++) {
    if (uses->tokens->items[i].kind == TOKEN_HEADER_NAME) add_named(file, policies, i);
    if (uses->tokens->items[i].directive != i ||
        tokens_at(uses->tokens, i + 2)->kind == TOKEN_HEADER_NAME)
      continue;
    const Fact *computed = file_uses_fact(uses, i, FACT_TOOLKIT_INCLUDE);
    if (!computed) add_named_by_macro(file, policies, i);
    if (!computed || g_str_has_prefix(computed->text, "acc/")) continue;
    IncludeUse use = {i, g_strdup(computed->text), true, NULL, NULL};
    use.entry = policy_set_header(policies, use.name, file->name);
    use.vendor = !use.entry || !use.entry->portable;
    g_array_append_val(uses->includes, use);
  }
}

// By its own name, or by the one that it was rewritten to.
static bool includes_header(const FileUses *uses, const Entry *header) {
  for (guint i = 0; i < uses->neighbours->len; i++) {
    const FileUses *file = file_uses_neighbour(uses, i);
    for (guint j = 0; file && j < file->includes->len; j++) {
      const IncludeUse *use = &g_array_index(file->includes, IncludeUse, j);
      if (use->entry == header || g_strcmp0(use->name, header->to) == 0) return true;
    }
  }
  return false;
}

bool includes_library(const FileUses *uses, const Policy *policy) {
  for (guint i = 0; i < policy->entries->len; i++) {
    const Entry *entry = &g_array_index(policy->entries, Entry, i);
    if (entry->kind == ENTRY_HEADER && includes_header(uses, entry)) return true;
  }
  return false;
}

// Only a library with a guard has to be included to be used; the runtime is always there.
static bool is_dormant(const FileUses *uses, const PolicySet *policies, const char *library) {
  const GPtrArray *all = policy_set_all(policies);
  bool has_guard = false;
  for (guint i = 0; i < all->len && strcmp(library, "runtime") != 0; i++) {
    const Policy *policy = all->pdata[i];
    if (strcmp(policy->library, library) != 0) continue;
    if (includes_library(uses, policy)) return false;
    for (guint j = 0; j < policy->entries->len; j++)
      has_guard |= g_array_index(policy->entries, Entry, j).kind == ENTRY_GUARD;
  }
  return has_guard;
}

static bool may_be_dormant(const FileUses *uses, const NameUse *use) {
  return !use->resolved && use->entry && use->entry->manual && use->entry->policy->built_in &&
         (use->entry->kind == ENTRY_GUARD ||
          !outline_is_unconditional(uses->outline, uses->outline->branch_of[use->first]));
}

char *includes_drop_dormant_names(FileUses *uses, const PolicySet *policies) {
  g_autoptr(GHashTable) dormant = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GString) libraries = g_string_new(NULL);
  guint kept = 0, count = uses->names->len;
  for (guint i = 0; i < count; i++) {
    NameUse use = g_array_index(uses->names, NameUse, i);
    char *library = may_be_dormant(uses, &use) ? (char *)use.entry->policy->library : NULL;
    if (library && !g_hash_table_contains(dormant, library)) {
      bool sleeps = is_dormant(uses, policies, library);
      g_hash_table_insert(dormant, library, GINT_TO_POINTER(sleeps));
      if (sleeps) g_string_append_printf(libraries, "%s%s", libraries->len ? ", " : "", library);
    }
    if (library && g_hash_table_lookup(dormant, library)) continue;
    g_array_index(uses->names, NameUse, i) = g_array_index(uses->names, NameUse, kept);
    g_array_index(uses->names, NameUse, kept++) = use;
  }
  g_array_set_size(uses->names, kept);
  if (kept == count) return NULL;
  return g_strdup_printf("%s: %u names in inactive branches are not reported, as no checked source "
                         "includes their library (%s)",
                         uses->source->name, count - kept, libraries->str);
}
