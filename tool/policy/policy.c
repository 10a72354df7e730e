#include "policy/policy.h"

#include "source/paths.h"

#include <string.h>

struct PolicySet {
  GPtrArray *policies;
  GHashTable *names, *headers, *prefixes; // Name to Entry.
  GHashTable *fields;             // A field's own name, to the entries of each type that has it.
  GHashTable *renamed_namespaces; // By the new name.
  GHashTable *originals;          // A replacement, to the first built-in entry that has it.
  GHashTable *namespace_headers;  // A header of the interface, to that of the namespace it adds to.
  GPtrArray *header_patterns;     // The entries whose names end in `*`.
  gsize longest_prefix;
};

static void index_field(PolicySet *set, Entry *entry) {
  char *field = strrchr(entry->name, '.') + 1;
  if (!g_hash_table_contains(set->fields, field))
    g_hash_table_insert(set->fields, field, g_ptr_array_new());
  g_ptr_array_add(g_hash_table_lookup(set->fields, field), entry);
}

static void index_entry(PolicySet *set, Entry *entry) {
  GHashTable *table = set->names;
  if (entry->kind == ENTRY_HEADER) table = set->headers;
  if (entry->kind == ENTRY_PREFIX) table = set->prefixes;
  entry->shadowed = g_hash_table_lookup(table, entry->name);
  g_hash_table_insert(table, (char *)entry->name, entry);

  if (entry->kind == ENTRY_NAMESPACE && entry->to)
    g_hash_table_insert(set->renamed_namespaces, (char *)entry->to, entry);
  if (entry->to && entry->policy->built_in && !g_hash_table_contains(set->originals, entry->to))
    g_hash_table_insert(set->originals, (char *)entry->to, entry);
  if (entry->kind == ENTRY_FIELD) index_field(set, entry);
  if (entry->kind == ENTRY_PREFIX)
    set->longest_prefix = MAX(set->longest_prefix, strlen(entry->name));
  if (entry->kind == ENTRY_HEADER && g_str_has_suffix(entry->name, "*"))
    g_ptr_array_add(set->header_patterns, entry);
}

// Each header of a library that lives in a namespace includes the one that opens the namespace.
static void index_namespace_header(PolicySet *set, const Entry *space) {
  const GArray *entries = space->policy->entries;
  for (guint i = 0; i < entries->len; i++) {
    const Entry *entry = &g_array_index(entries, Entry, i);
    if (entry->kind == ENTRY_HEADER && entry->to)
      g_hash_table_insert(set->namespace_headers, (char *)entry->to, (char *)space->header);
  }
}

static bool add_policy(PolicySet *set, const char *path, bool built_in, GError **error) {
  YamlNode *tree = yaml_tree_read(path, error);
  Policy *policy = tree ? policy_new(path, tree, error) : NULL;
  if (!policy) return false;
  policy->built_in = built_in;
  g_ptr_array_add(set->policies, policy);
  for (guint i = 0; i < policy->entries->len; i++) {
    Entry *entry = &g_array_index(policy->entries, Entry, i);
    index_entry(set, entry);
    if (built_in && entry->kind == ENTRY_NAMESPACE && entry->to) index_namespace_header(set, entry);
  }
  return true;
}

static bool add_built_in(PolicySet *set, const char *folder, GError **error) {
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  for (const char *name; dir && (name = g_dir_read_name(dir));)
    if (g_str_has_suffix(name, ".yml"))
      g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
  if (paths->len == 0) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
                "the built-in policies are missing from %s; install acc-rewrite again", folder);
    return false;
  }
  g_ptr_array_sort(paths, compare_names);
  for (guint i = 0; i < paths->len; i++)
    if (!add_policy(set, paths->pdata[i], true, error)) return false;
  return true;
}

PolicySet *policy_set_load(const char *builtin_folder, const char *const *paths, GError **error) {
  g_autoptr(PolicySet) set = g_new0(PolicySet, 1);
  set->policies = g_ptr_array_new_with_free_func((GDestroyNotify)policy_free);
  set->names = g_hash_table_new(g_str_hash, g_str_equal);
  set->fields =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
  set->headers = g_hash_table_new(g_str_hash, g_str_equal);
  set->prefixes = g_hash_table_new(g_str_hash, g_str_equal);
  set->renamed_namespaces = g_hash_table_new(g_str_hash, g_str_equal);
  set->originals = g_hash_table_new(g_str_hash, g_str_equal);
  set->namespace_headers = g_hash_table_new(g_str_hash, g_str_equal);
  set->header_patterns = g_ptr_array_new();

  if (!add_built_in(set, builtin_folder, error)) return NULL;
  for (; paths && *paths; paths++)
    if (!add_policy(set, *paths, false, error)) return NULL;
  return g_steal_pointer(&set);
}

void policy_set_free(PolicySet *policies) {
  if (!policies) return;
  g_hash_table_unref(policies->names);
  g_hash_table_unref(policies->fields);
  g_hash_table_unref(policies->headers);
  g_hash_table_unref(policies->prefixes);
  g_hash_table_unref(policies->renamed_namespaces);
  g_hash_table_unref(policies->originals);
  g_hash_table_unref(policies->namespace_headers);
  g_ptr_array_unref(policies->header_patterns);
  g_ptr_array_unref(policies->policies);
  g_free(policies);
}

const GPtrArray *policy_set_all(const PolicySet *policies) { return policies->policies; }

static const Entry *look_up(GHashTable *table, const char *name, const char *file) {
  const Entry *entry = g_hash_table_lookup(table, name);
  while (entry && !policy_applies_to(entry->policy, file)) entry = entry->shadowed;
  return entry;
}

const Entry *policy_set_name(const PolicySet *policies, const char *name, const char *file) {
  return look_up(policies->names, name, file);
}

const GPtrArray *policy_set_fields(const PolicySet *policies, const char *field) {
  return g_hash_table_lookup(policies->fields, field);
}

static const Entry *match_header(const PolicySet *policies, const char *header, const char *file) {
  const Entry *best = look_up(policies->headers, header, file);
  gsize best_length = best ? G_MAXSIZE : 0;
  for (guint i = 0; i < policies->header_patterns->len; i++) {
    const Entry *entry = policies->header_patterns->pdata[i];
    gsize length = strlen(entry->name) - 1;
    if (strncmp(entry->name, header, length) != 0 || !policy_applies_to(entry->policy, file))
      continue;
    bool overrides = best && best->policy->built_in && !entry->policy->built_in;
    if (length < best_length && !overrides) continue;
    best = entry;
    best_length = length;
  }
  return best;
}

const char *header_below_toolkit(const char *header) {
  if (!strpbrk(header, "/\\")) return NULL;
  g_autofree char *path = g_strdelimit(g_ascii_strdown(header, -1), "\\", '/');
  const char *folder = g_strrstr(path, "/include/");
  if (!folder) return NULL;
  const char *below = folder + strlen("/include/");
  below += strspn(below, "/");
  // Names such as math_functions.h are other libraries' too, so for them the folder has to tell.
  bool is_nvidias = g_regex_match_simple("^(cu|nv|nccl|npp|optix)", below, G_REGEX_RAW, 0) ||
                    strstr(path, "cuda") || strstr(path, "nvidia") ||
                    g_str_has_prefix(path, "/usr/include/");
  return is_nvidias ? header + (below - path) : NULL;
}

const Entry *policy_set_header(const PolicySet *policies, const char *header, const char *file) {
  while (g_str_has_prefix(header, "./")) header += strlen("./");
  const Entry *entry = match_header(policies, header, file);
  const char *below = entry ? NULL : header_below_toolkit(header);
  return below ? match_header(policies, below, file) : entry;
}

const Entry *policy_set_prefix(const PolicySet *policies, const char *name, const char *file) {
  g_autofree char *start = g_strndup(name, policies->longest_prefix);
  for (gsize length = strlen(start); length > 0; length--) {
    if (name[length] && !prefix_claims(name, length)) continue;
    start[length] = '\0';
    const Entry *entry = look_up(policies->prefixes, start, file);
    // A whole name such as cudaMalloc3DArray can be a prefix too, but a lone `cuda` is no name.
    if (entry && (name[length] || strpbrk(start, G_CSET_A_2_Z))) return entry;
  }
  return NULL;
}

const Entry *policy_set_renamed_namespace(const PolicySet *policies, const char *name) {
  return g_hash_table_lookup(policies->renamed_namespaces, name);
}

const Entry *policy_set_original(const PolicySet *policies, const char *name) {
  return g_hash_table_lookup(policies->originals, name);
}

bool policy_set_leads_back(const PolicySet *policies, const Entry *entry) {
  return entry->to && !g_str_has_prefix(entry->to, "__") &&
         policy_set_original(policies, entry->to) == entry;
}

bool policy_set_provides(const PolicySet *policies, const char *included, const char *needed) {
  for (guint i = 0; i < policies->policies->len; i++) {
    const Policy *policy = policies->policies->pdata[i];
    if (g_strcmp0(policy->header, included) == 0 && policy_list_has(policy->provides, needed))
      return true;
  }
  return strcmp(included, needed) == 0 ||
         g_strcmp0(g_hash_table_lookup(policies->namespace_headers, included), needed) == 0;
}

bool policy_was_unmapped(const Policy *policy, const char *name) {
  const YamlNode *patterns = policy->formerly_unmapped;
  for (guint i = 0; patterns && i < patterns->values->len; i++)
    if (g_pattern_match_simple(((const YamlNode *)patterns->values->pdata[i])->text, name))
      return true;
  return policy->all_formerly_unmapped;
}

bool policy_set_was_unmapped(const PolicySet *policies, const char *word) {
  const GPtrArray *all = policy_set_all(policies);
  for (guint i = 0; i < all->len; i++) {
    const Policy *policy = all->pdata[i];
    if (!policy_was_unmapped(policy, word)) continue;
    for (guint j = 0; j < policy->entries->len; j++) {
      const Entry *entry = &g_array_index(policy->entries, Entry, j);
      if ((entry->portable && g_str_equal(entry->name, word)) ||
          policy_list_has(entry->members, word))
        return true;
    }
  }
  return false;
}
