// One policy file: which names are a vendor's, and what replaces them. See docs/policies.md.
#pragma once

#include "policy/yaml_tree.h"

typedef enum {
  ENTRY_HEADER,
  ENTRY_FUNCTION,
  ENTRY_TYPE,
  ENTRY_CONSTANT,
  ENTRY_FIELD,
  ENTRY_GUARD,
  ENTRY_NAMESPACE,
  ENTRY_PREFIX,
  ENTRY_PORTABLE,
} EntryKind;

typedef struct Policy Policy;

// Exactly one of `to`, `call`, `manual` and `portable` is set.
typedef struct Entry {
  const Policy *policy;
  EntryKind kind;
  guint line;
  const char *name, *to, *call, *manual;
  const char *header;        // What `to` or `call` needs, or NULL.
  const YamlNode *arguments; // A list, or NULL.
  const YamlNode *members;   // A list, or NULL for all.
  const YamlNode *lacks;     // Members known to be outside `members`: a list, or NULL.
  bool portable, optional;
  bool blocks; // A header that gives the library's names another meaning than the policy maps.
  const struct Entry *shadowed; // The entry of the same name that this one takes precedence over.
} Entry;

// Its strings point into `tree`.
struct Policy {
  char *path;
  YamlNode *tree;
  bool built_in;
  // A release reported all its names, or those that match a list of patterns, as `unmapped`.
  bool all_formerly_unmapped;
  const YamlNode *formerly_unmapped;
  const char *library, *header, *advice;
  const YamlNode *provides, *paths; // Lists, or NULL.
  GArray *entries;                  // Of Entry.
};

// Takes `tree`, also when it fails.
Policy *policy_new(const char *path, YamlNode *tree, GError **error);
void policy_free(Policy *policy);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Policy, policy_free)

// `file` is relative to the root.
bool policy_applies_to(const Policy *policy, const char *file);
// Whether `list`, which may be NULL, has the item `text`.
bool policy_list_has(const YamlNode *list, const char *text);
// Finds the first $N in `text`. Returns where it starts, or NULL.
const char *policy_find_placeholder(const char *text, guint *number, const char **end);
