#include "rewriters/rules/name_clash.h"

#include "scan/classify/declarations.h"

#include <string.h>

const Rule name_clash_rule = {
    "name-clash", "Uses that cannot be rewritten because the project has a name of the interface",
    "If the project declares its own accMalloc, including <acc/runtime.h> would break its build. "
    "The\n"
    "uses in such translation units stay as they are. Rename the project's name, and run --fix "
    "again.\n\n"
    "  reported: void *accMalloc(size_t n) { ... cudaMalloc(&p, n); ... }"};

GHashTable *interface_names_new(const PolicySet *policies) {
  GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (const char *const *name = structural_targets; *name; name++)
    g_hash_table_insert(names, g_strdup(*name),
                        g_str_has_suffix(*name, "_ARCH") ? TARGET_HEADER : RUNTIME_HEADER);
  const GPtrArray *all = policy_set_all(policies);
  for (guint i = 0; i < all->len; i++) {
    const Policy *policy = all->pdata[i];
    for (guint j = 0; policy->built_in && j < policy->entries->len; j++) {
      const Entry *entry = &g_array_index(policy->entries, Entry, j);
      const char *name = entry->call ? entry->call : entry->to;
      if (name && entry->header && entry->kind != ENTRY_HEADER)
        g_hash_table_insert(names, g_strdup(name), (char *)entry->header);
    }
  }
  return names;
}

typedef struct {
  const FileUses *file;
  int token;
  const char *header; // The one that would clash with it.
} Clash;

// A global `acc` clashes with each header that has something in that namespace.
static void add_clashes(GArray *clashes, GHashTable *interface_names, Clash clash,
                        const char *word) {
  if (strcmp(word, "acc") != 0) {
    clash.header = g_hash_table_lookup(interface_names, word);
    if (clash.header) g_array_append_val(clashes, clash);
    return;
  }
  GHashTableIter names;
  g_hash_table_iter_init(&names, interface_names);
  for (void *name; g_hash_table_iter_next(&names, &name, (void **)&clash.header);)
    if (strcmp(name, "acc") == 0 || g_str_has_prefix(name, "acc::"))
      g_array_append_val(clashes, clash);
}

static GArray *global_clashes(const FileUses *file, GHashTable *interface_names) {
  GArray *clashes = g_array_new(FALSE, FALSE, sizeof(Clash));
  for (guint i = 0; i < file->neighbours->len; i++) {
    const FileUses *other = file_uses_neighbour(file, i);
    if (!other) continue;
    GHashTableIter declared;
    g_hash_table_iter_init(&declared, other->declared);
    for (void *word, *token; g_hash_table_iter_next(&declared, &word, &token);)
      add_clashes(clashes, interface_names, (Clash){other, GPOINTER_TO_INT(token) - 1, NULL}, word);
  }
  return clashes;
}

static bool find_clash(const RuleCheck *check, const Finding *finding, const GArray *clashes,
                       GHashTable *interface_names, Clash *found) {
  const char *text = g_array_index(finding->edits, Edit, 0).text;
  g_autofree char *included =
      finding->rule == &header_rule ? g_strndup(text + 1, strlen(text) - 2) : NULL;
  const char *header = included ? included : finding->header;
  for (guint i = 0; header && i < clashes->len; i++) {
    *found = g_array_index(clashes, Clash, i);
    if (policy_set_provides(check->policies, header, found->header)) return true;
  }
  // A local or a member would capture only the rewritten name itself.
  if (strcmp(text, "acc") == 0 || !g_hash_table_contains(interface_names, text)) return false;
  Declaration own = declarations_find(check->file, text);
  *found = (Clash){own.file, own.token, NULL};
  return own.file;
}

void name_clash_check(RuleCheck *check, GHashTable *interface_names) {
  g_autoptr(GArray) clashes = global_clashes(check->file, interface_names);
  for (guint i = 0; i < check->findings->len; i++) {
    Finding *finding = check->findings->pdata[i];
    Clash clash;
    if (!finding_is_automatic(finding) ||
        !find_clash(check, finding, clashes, interface_names, &clash))
      continue;
    const Token *own = &clash.file->tokens->items[clash.token];
    finding_make_manual(finding, &name_clash_rule,
                        "'%s' cannot be rewritten, as the project's own '%s' (%s:%u) would clash "
                        "with the interface; rename that, and run --fix again",
                        finding->name, own->text, clash.file->source->name,
                        source_file_position(clash.file->source, own->offset).line);
  }
}
