// Policies say which names are CUDA's and what replaces them. See docs/policies.md for the format.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct PolicySet PolicySet;

// Reads every policy in `builtin_folder`, then the user's `paths`. Later ones take precedence.
PolicySet *policy_set_load(const char *builtin_folder, const char *const *paths, GError **error);
void policy_set_free(PolicySet *policies);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PolicySet, policy_set_free)
