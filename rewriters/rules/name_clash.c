// On CUDA each neutral name is a macro, so it captures the project's name in any scope: a member
// would get another symbol in the sources that include the interface, and a stringified name
// another text.
#include "rewriters/rules/name_clash.h"

#include "rewriters/edits/macro_flow.h"
#include "scan/classify/include_graph.h"
#include "scan/classify/layers.h"

#include <string.h>

const Rule name_clash_rule = {
    "name-clash", "Uses that cannot be rewritten because the project has a name of the interface",
    "The interface's names are macros on CUDA. If the project has a function, a member, a local\n"
    "or a parameter called accError, including <acc/runtime.h> would rename it or break the\n"
    "build. The uses in such translation units stay as they are. Rename the project's name, and\n"
    "run --fix again.\n\n"
    "  reported: void *accMalloc(size_t n) { ... cudaMalloc(&p, n); ... }"};

struct NameClashes {
  const PolicySet *policies;
  GHashTable *headers; // A name of the interface, to the header that has it.
  GHashTable *by_file; // A FileUses, to a GArray of its Clash.
};

typedef struct {
  Spot own;
  const char *header; // The one that would clash with it.
  // True for a declaration or a member. Otherwise the name is an argument, which clashes only if a
  // macro turns it into a string and the code does not use the interface yet.
  bool certain;
} Clash;

NameClashes *name_clashes_new(const PolicySet *policies, const RuleWords *const *rules) {
  GHashTable *headers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (; *rules; rules++) {
    g_auto(GStrv) names = g_strsplit((*rules)->writes ? (*rules)->writes : "", " ", -1);
    for (char **name = names; *name; name++)
      g_hash_table_insert(headers, g_strdup(*name),
                          g_str_has_suffix(*name, "_ARCH") ? TARGET_HEADER : RUNTIME_HEADER);
  }
  const GPtrArray *all = policy_set_all(policies);
  for (guint i = 0; i < all->len; i++) {
    const Policy *policy = all->pdata[i];
    for (guint j = 0; policy->built_in && j < policy->entries->len; j++) {
      const Entry *entry = &g_array_index(policy->entries, Entry, j);
      const char *name = entry->call ? entry->call : entry->to;
      const char *header = entry->kind == ENTRY_GUARD ? TARGET_HEADER : entry->header;
      if (name && header && entry->kind != ENTRY_HEADER && !g_str_has_prefix(name, "__"))
        g_hash_table_insert(headers, g_strdup(name), (char *)header);
    }
  }
  NameClashes *clashes = g_new(NameClashes, 1);
  *clashes = (NameClashes){policies, headers,
                           g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref)};
  return clashes;
}

void name_clashes_free(NameClashes *clashes) {
  if (!clashes) return;
  g_hash_table_unref(clashes->headers);
  g_hash_table_unref(clashes->by_file);
  g_free(clashes);
}

// A global `acc` clashes with each header that has something in that namespace.
static void add_namespace_clashes(GArray *found, const NameClashes *clashes, Spot own) {
  GHashTableIter names;
  g_hash_table_iter_init(&names, clashes->headers);
  for (void *name, *header; g_hash_table_iter_next(&names, &name, &header);)
    if (g_str_equal(name, "acc") || g_str_has_prefix(name, "acc::"))
      g_array_append_val(found, ((Clash){own, header, true}));
}

static bool is_stringified(const FileUses *viewer, Spot word) {
  g_auto(MacroFlow) flow = macro_flow_follow(viewer, word, false);
  return flow.stringified;
}

static void add_clashes_at(GArray *found, const NameClashes *clashes, Spot own) {
  const Tokens *tokens = own.file->tokens;
  const char *word = tokens->items[own.token].text;
  const char *header = g_hash_table_lookup(clashes->headers, word);
  bool is_namespace = g_str_equal(word, "acc");
  if (!header && !is_namespace) return;
  const Declaration *declaration = declarations_at(own.file, own.token);
  if (is_namespace) {
    if (declaration && declaration->scope == DECLARED_GLOBAL)
      add_namespace_clashes(found, clashes, own);
    return;
  }
  if (is_in_bridge(own.file, own.token, clashes->policies)) return;
  bool certain = declaration || tokens_is_any(tokens, own.token - 1, ". ->");
  if (certain || tokens_is_any(tokens, own.token + 1, ", )"))
    g_array_append_val(found, ((Clash){own, header, certain}));
}

static const GArray *clashes_in(NameClashes *clashes, const FileUses *file) {
  GArray *found = g_hash_table_lookup(clashes->by_file, file);
  if (found) return found;
  found = g_array_new(FALSE, FALSE, sizeof(Clash));
  for (int i = 0; i < file->tokens->count; i++)
    if (file->tokens->items[i].kind == TOKEN_IDENTIFIER)
      add_clashes_at(found, clashes, (Spot){file, i});
  g_hash_table_insert(clashes->by_file, (void *)file, found);
  return found;
}

static bool includes_interface(const FileUses *file) {
  for (guint i = 0; i < file->includes->len; i++)
    if (g_str_has_prefix(file_include(file, i)->name, "acc/")) return true;
  return false;
}

// The first clash with each header in the file's translation units.
static GArray *clashes_near(NameClashes *clashes, const FileUses *file) {
  bool migrated = false;
  for (guint i = 0; i < file->neighbours->len; i++)
    migrated |= file_uses_neighbour(file, i) && includes_interface(file_uses_neighbour(file, i));
  GArray *near = g_array_new(FALSE, FALSE, sizeof(Clash));
  g_autoptr(GHashTable) headers = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < file->neighbours->len; i++) {
    const FileUses *other = file_uses_neighbour(file, i);
    const GArray *found = other ? clashes_in(clashes, other) : NULL;
    for (guint j = 0; found && j < found->len; j++) {
      Clash clash = g_array_index(found, Clash, j);
      if ((clash.certain || (!migrated && is_stringified(file, clash.own))) &&
          g_hash_table_add(headers, (char *)clash.header))
        g_array_append_val(near, clash);
    }
  }
  return near;
}

// Whether including `included` defines the names of the header `other`. Every header includes
// <acc/target.h>, and each header of a library brings all that the library's main header does.
static bool brings_names_of(const PolicySet *policies, const char *included, const char *other) {
  const Entry *original = policy_set_original(policies, included);
  const char *main = original && original->policy->header ? original->policy->header : included;
  return g_str_equal(other, TARGET_HEADER) || policy_set_provides(policies, included, other) ||
         policy_set_provides(policies, main, other) ||
         (policy_set_provides(policies, main, RUNTIME_HEADER) &&
          policy_set_provides(policies, RUNTIME_HEADER, other));
}

static const Clash *find_clash(const RuleCheck *check, const Finding *finding, const GArray *near) {
  const char *text = g_array_index(finding->edits, Edit, 0).text;
  g_autofree char *included =
      finding->rule == &header_rule ? g_strndup(text + 1, strlen(text) - 2) : NULL;
  const char *header = included ? included : finding->header;
  for (guint i = 0; header && i < near->len; i++) {
    const Clash *clash = &g_array_index(near, Clash, i);
    // A layer is given the names of every library.
    if (check->file->layers->len || brings_names_of(check->policies, header, clash->header))
      return clash;
  }
  return NULL;
}

void name_clash_check(RuleCheck *check, NameClashes *clashes) {
  g_autoptr(GArray) near = check->findings->len ? clashes_near(clashes, check->file) : NULL;
  for (guint i = 0; i < check->findings->len; i++) {
    Finding *finding = check->findings->pdata[i];
    const Clash *clash = finding_is_automatic(finding) ? find_clash(check, finding, near) : NULL;
    if (!clash) continue;
    const SourceFile *source = clash->own.file->source;
    const Token *own = &clash->own.file->tokens->items[clash->own.token];
    finding_make_manual(finding, &name_clash_rule,
                        "'%s' cannot be rewritten, as the project's own '%s' (%s:%u) would clash "
                        "with the interface; rename that, and run --fix again",
                        finding->name, own->text, source->name,
                        source_file_position(source, own->offset).line);
  }
}
