// The project's root and its .acc-rewrite.yml. docs/ci-gate.md gives the format.
#pragma once

#include "gate/patterns.h"
#include "locate/backend.h"
#include "rewriters/core/finding.h"
#include "source/paths.h"

typedef struct {
  char *root;  // Absolute, with symbolic links resolved.
  char *cache; // Absolute, with symbolic links resolved. Its headers are not the project's.
  Patterns *exclude, *allow;
  GPtrArray *rules_off; // Of Rule.
  GPtrArray *policies;  // The paths of the user's policies. NULL-terminated.
  BackendSet backends;  // Those that the code must run on.
  bool torch;           // Whether the built-in policy for Python is on.
  char *accelerator_module;
  char *baseline;                     // A path, or NULL.
  char *build_command, *test_command; // May be NULL.
  double timeout;                     // Seconds, or 0.
} Config;

// `root` and `path` are what --root and --config said, or NULL. Having no file is no error.
Config *config_load(const char *root, const char *path, GError **error);
void config_free(Config *config);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Config, config_free)

// `policy` is "torch" or a path, which is taken from `folder` unless that is NULL.
void config_add_policy(Config *config, const char *folder, const char *policy);
// Also takes a pattern that starts with "./" or with the root's own path.
void config_add_pattern(const Config *config, Patterns *patterns, const char *pattern);
bool config_set_accelerator_module(Config *config, const char *module, GError **error);
