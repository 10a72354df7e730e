#include "policy/policy_file.h"

#include <stdlib.h>
#include <string.h>

enum { FORMAT_VERSION = 1, MOST_ARGUMENTS = 63 };

typedef struct {
  const char *key;
  EntryKind kind;
  const char *const *entry_keys;
} Section;

#define KEYS(...) ((const char *const[]){"to", "manual", "optional", __VA_ARGS__, NULL})
static const Section sections[] = {
    {"headers", ENTRY_HEADER, KEYS("portable", "blocks")},
    {"functions", ENTRY_FUNCTION, KEYS("header", "portable", "arguments")},
    {"types", ENTRY_TYPE, KEYS("header", "portable")},
    {"constants", ENTRY_CONSTANT, KEYS("header", "portable")},
    {"fields", ENTRY_FIELD, KEYS("header", "call")},
    {"guards", ENTRY_GUARD, KEYS("header", "portable")},
    {"namespaces", ENTRY_NAMESPACE, KEYS("header", "portable", "members", "lacks")},
};

static const char *const policy_keys[] = {
    "version",    "library", "header",   "provides",          "paths",  "headers",
    "functions",  "types",   "fields",   "constants",         "guards", "prefixes",
    "namespaces", "advice",  "portable", "formerly_unmapped", NULL};

// Reads the values of one map, and keeps the first error.
typedef struct {
  const YamlNode *map;
  const char *path;
  const char *subject; // The entry that messages name, or NULL.
  GError *error;
} Form;

static void complain(Form *form, const YamlNode *node, const char *key, const char *problem) {
  if (form->error) return;
  if (form->subject)
    yaml_node_fail(node, form->path, &form->error, "entry '%s': '%s' %s", form->subject, key,
                   problem);
  else
    yaml_node_fail(node, form->path, &form->error, "'%s' %s", key, problem);
}

static bool is_blank(const YamlNode *node) { return node->text && !*node->text; }

static const char *read_text(Form *form, const char *key) {
  const YamlNode *node = yaml_node_get(form->map, key);
  if (node && !node->text) complain(form, node, key, "must be text");
  return node ? node->text : NULL;
}

static bool read_flag(Form *form, const char *key) {
  const char *text = read_text(form, key);
  if (!text || g_ascii_strcasecmp(text, "false") == 0) return false;
  if (g_ascii_strcasecmp(text, "true") != 0)
    complain(form, yaml_node_get(form->map, key), key, "must be true or false");
  return true;
}

static const YamlNode *read_list(Form *form, const char *key) {
  const YamlNode *node = yaml_node_get(form->map, key);
  if (!node || is_blank(node)) return NULL;
  bool valid = node->kind == YAML_TREE_LIST;
  for (guint i = 0; valid && i < node->values->len; i++) {
    const YamlNode *item = node->values->pdata[i];
    valid = item->text && *item->text;
  }
  if (!valid) complain(form, node, key, "must be a list of texts, such as [a, b]");
  return valid ? node : NULL;
}

// Identifiers joined by `separator`.
static bool is_name(const char *text, const char *separator) {
  for (;; text += strlen(separator)) {
    if (!g_ascii_isalpha(*text) && *text != '_') return false;
    while (g_ascii_isalnum(*text) || *text == '_') text++;
    if (!g_str_has_prefix(text, separator)) return !*text;
  }
}

static bool is_header_name(const char *text) { return *text && !strpbrk(text, "<>\"\r\n"); }

const char *policy_find_placeholder(const char *text, guint *number, const char **end) {
  for (const char *at = text; (at = strchr(at, '$')); at++) {
    if (!g_ascii_isdigit(at[1])) continue;
    guint64 value = g_ascii_strtoull(at + 1, (char **)end, 10);
    *number = (guint)MIN(value, G_MAXUINT);
    return at;
  }
  return NULL;
}

// Dropping or repeating an argument would drop or repeat its side effects.
static bool uses_each_argument_once(const YamlNode *arguments) {
  guint64 seen = 0;
  for (guint i = 0, number = 0; i < arguments->values->len; i++) {
    const char *at = ((YamlNode *)arguments->values->pdata[i])->text;
    while (policy_find_placeholder(at, &number, &at)) {
      if (number < 1 || number > MOST_ARGUMENTS || (seen >> (number - 1) & 1)) return false;
      seen |= 1ULL << (number - 1);
    }
  }
  bool has_no_gap = (seen & (seen + 1)) == 0; // Only its lowest bits are set.
  return has_no_gap;
}

static const char *entry_problem(const Entry *entry) {
  bool header = entry->kind == ENTRY_HEADER, field = entry->kind == ENTRY_FIELD;
  if (header && !is_header_name(entry->name)) return "write the header without <> or quotes";
  if (field && (!is_name(entry->name, ".") || !strchr(entry->name, '.')))
    return "write a field as Type.field";
  if (!header && !field && !is_name(entry->name, "::")) return "this is not a C or C++ name";
  int outcomes = !!entry->to + !!entry->call + !!entry->manual + entry->portable;
  if (outcomes != 1) return "give either a replacement or 'manual' with advice";
  if (entry->to && header && !is_header_name(entry->to))
    return "write the new header without <> or quotes";
  if (entry->to && !header && !is_name(entry->to, field ? "." : "::"))
    return "the replacement is not a C or C++ name";
  if (entry->call && !is_name(entry->call, "::")) return "'call' is not a function's name";
  if (entry->header && !is_header_name(entry->header)) return "write 'header' without <> or quotes";
  if (entry->lacks && !entry->members) return "'lacks' needs 'members'";
  if (entry->arguments && !entry->to) return "'arguments' needs 'to'";
  if (entry->arguments && !uses_each_argument_once(entry->arguments))
    return "'arguments' must hold each of $1, $2, ... exactly once";
  return NULL;
}

static void read_entry_map(Form *form, const Section *section, Entry *entry) {
  g_autoptr(GError) unknown = NULL;
  if (!yaml_node_check_keys(form->map, form->path, section->entry_keys, &unknown)) {
    g_set_error(&form->error, unknown->domain, 0, "%s (in entry '%s')", unknown->message,
                entry->name);
    return;
  }
  entry->to = read_text(form, "to");
  entry->call = read_text(form, "call");
  entry->manual = read_text(form, "manual");
  if (entry->manual && !*entry->manual) entry->manual = entry->policy->advice;
  if (yaml_node_get(form->map, "header")) entry->header = read_text(form, "header");
  entry->arguments = read_list(form, "arguments");
  entry->members = read_list(form, "members");
  entry->lacks = read_list(form, "lacks");
  entry->portable = read_flag(form, "portable");
  entry->optional = read_flag(form, "optional");
  entry->blocks = read_flag(form, "blocks");
}

static void read_section(Form *top, const Section *section, Policy *policy) {
  const YamlNode *map = yaml_node_get(top->map, section->key);
  if (!map || is_blank(map)) return;
  if (map->kind != YAML_TREE_MAP) complain(top, map, section->key, "must hold 'old: new' lines");

  for (guint i = 0; !top->error && i < map->keys->len; i++) {
    const YamlNode *key = map->keys->pdata[i], *value = map->values->pdata[i];
    Entry entry = {policy, section->kind, key->line, key->text, .header = policy->header};
    Form form = {value, top->path, key->text, NULL};
    if (!value->text) read_entry_map(&form, section, &entry);
    if (value->text && *value->text) entry.to = value->text;
    const char *problem = form.error ? NULL : entry_problem(&entry);
    if (problem) yaml_node_fail(key, top->path, &form.error, "entry '%s': %s", key->text, problem);
    top->error = form.error;
    g_array_append_val(policy->entries, entry);
  }
}

static void read_name_list(Form *top, const char *key, EntryKind kind, Policy *policy) {
  const YamlNode *list = read_list(top, key);
  for (guint i = 0; list && i < list->values->len; i++) {
    const YamlNode *item = list->values->pdata[i];
    if (!is_name(item->text, "::")) complain(top, item, item->text, "is not a C or C++ name");
    Entry entry = {policy, kind, item->line, item->text, .optional = true};
    entry.portable = kind == ENTRY_PORTABLE;
    entry.manual = entry.portable ? NULL : policy->advice;
    g_array_append_val(policy->entries, entry);
  }
}

static void read_version(Form *top) {
  const char *version = read_text(top, "version");
  if (!version)
    complain(top, top->map, "version", "is missing; start the policy with 'version: 1'");
  else if (!g_ascii_string_to_signed(version, 10, FORMAT_VERSION, FORMAT_VERSION, NULL, NULL))
    complain(top, yaml_node_get(top->map, "version"), "version",
             "must be 1; a later format needs a later acc-rewrite");
}

Policy *policy_new(const char *path, YamlNode *tree, GError **error) {
  g_autoptr(Policy) policy = g_new0(Policy, 1);
  policy->path = g_strdup(path);
  policy->tree = tree;
  policy->entries = g_array_new(FALSE, FALSE, sizeof(Entry));

  Form top = {tree, path, NULL, NULL};
  read_version(&top);
  if (!top.error) yaml_node_check_keys(tree, path, policy_keys, &top.error);
  policy->library = read_text(&top, "library");
  if (!policy->library || !*policy->library)
    complain(&top, tree, "library", "is missing; name the library that the policy maps");
  policy->header = read_text(&top, "header");
  policy->advice = read_text(&top, "advice");
  if (!policy->advice) policy->advice = "Port it by hand, or map it in a policy of your own.";
  const YamlNode *formerly_unmapped = yaml_node_get(top.map, "formerly_unmapped");
  if (formerly_unmapped && formerly_unmapped->kind == YAML_TREE_LIST)
    policy->formerly_unmapped = read_list(&top, "formerly_unmapped");
  else
    policy->all_formerly_unmapped = read_flag(&top, "formerly_unmapped");
  policy->provides = read_list(&top, "provides");
  policy->paths = read_list(&top, "paths");
  read_name_list(&top, "prefixes", ENTRY_PREFIX, policy);
  read_name_list(&top, "portable", ENTRY_PORTABLE, policy);
  for (gsize i = 0; i < G_N_ELEMENTS(sections); i++) read_section(&top, &sections[i], policy);

  if (!top.error) return g_steal_pointer(&policy);
  g_propagate_error(error, top.error);
  return NULL;
}

void policy_free(Policy *policy) {
  if (!policy) return;
  g_free(policy->path);
  yaml_node_unref(policy->tree);
  g_array_unref(policy->entries);
  g_free(policy);
}

bool policy_applies_to(const Policy *policy, const char *file) {
  for (guint i = 0; policy->paths && i < policy->paths->values->len; i++) {
    g_autofree char *pattern = g_strdup(((YamlNode *)policy->paths->values->pdata[i])->text);
    const char *start = g_strdelimit(pattern, "\\", '/');
    if (g_str_has_prefix(start, "./")) start += 2;
    g_autofree char *below = g_build_path("/", start, "*", NULL);
    g_autofree char *rooted = g_strconcat("/", file, NULL); // So that **/x matches x in the root.
    if (g_pattern_match_simple(start, file) || g_pattern_match_simple(below, file) ||
        g_pattern_match_simple(start, rooted))
      return true;
  }
  return !policy->paths;
}

bool policy_list_has(const YamlNode *list, const char *text) {
  for (guint i = 0; list && i < list->values->len; i++)
    if (strcmp(((YamlNode *)list->values->pdata[i])->text, text) == 0) return true;
  return false;
}
