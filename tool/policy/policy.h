// All the policies of a run, indexed by name. Each look-up takes the name of the file that holds
// the use, since a policy can be limited to paths, and gives the entry that takes precedence, or
// NULL.
#pragma once

#include "policy/policy_file.h"

typedef struct PolicySet PolicySet;

// Reads every policy in `builtin_folder`, then the user's `paths`. Later ones take precedence.
PolicySet *policy_set_load(const char *builtin_folder, const char *const *paths, GError **error);
void policy_set_free(PolicySet *policies);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PolicySet, policy_set_free)

// Of Policy, in rising precedence.
const GPtrArray *policy_set_all(const PolicySet *policies);

// By qualified name, or by Type.field.
const Entry *policy_set_name(const PolicySet *policies, const char *name, const char *file);
// The entries of every type that has a field of this name, for any file, or NULL.
const GPtrArray *policy_set_fields(const PolicySet *policies, const char *field);
const Entry *policy_set_header(const PolicySet *policies, const char *header, const char *file);
// The longest prefix that `name` starts with.
const Entry *policy_set_prefix(const PolicySet *policies, const char *name, const char *file);

// The entry that renames a namespace to `name`.
const Entry *policy_set_renamed_namespace(const PolicySet *policies, const char *name);

// Whether an earlier release reported `name` under the rule `unmapped`. It is that of an entry of
// `policy`, or of a member of one of its namespaces.
bool policy_was_unmapped(const Policy *policy, const char *name);

// Whether an earlier release reported `word` under the rule `unmapped`, although the interface now
// has it as a portable name or as a member of a namespace.
bool policy_set_was_unmapped(const PolicySet *policies, const char *word);

// The built-in entry that `name` replaces, or NULL.
const Entry *policy_set_original(const PolicySet *policies, const char *name);

// Whether the CUDA backend defines the replacement of `entry` as a macro for exactly the name of
// `entry`. Where several names share one replacement, that holds only for the first of them.
bool policy_set_leads_back(const PolicySet *policies, const Entry *entry);

// For a header that is included by a path through a toolkit's folder, the name that the policies
// know: "cuda.h" for "/usr/local/cuda/include/cuda.h". NULL for any other header.
const char *header_below_toolkit(const char *header);

// Whether including `included` gives what `needed` declares.
bool policy_set_provides(const PolicySet *policies, const char *included, const char *needed);

// Whether the first `length` bytes of `name` end at a word boundary, and so count as its prefix.
// `cuda` claims cudaMalloc and `CUDA_` claims CUDA_VERSION, but `cu` does not claim `current`.
static inline bool prefix_claims(const char *name, gsize length) {
  char next = name[length];
  return name[length - 1] == '_' || g_ascii_isupper(next) || g_ascii_isdigit(next);
}
