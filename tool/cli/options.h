// The command line. docs/command-line.md describes it.
#pragma once

#include "cli/verify_options.h"

// Absent values are NULL, 0 or false.
typedef struct {
  GStrv paths, compiler_flags;
  char *database, *root, *config;
  GStrv policies, excludes;
  char *baseline, *write_baseline, *changed_since, *shard;
  char *format, *cuda_path, *accelerator_module, *explain, *vendor, *backends;
  gboolean diff, fix, stats, no_baseline, no_toolkit, no_cache, list_rules, version;
  bool only_vendors; // --vendor, with nothing that asks for a check.
  int jobs;
  VerifyOptions verify;
  char *help; // The text, if it was asked for.
} Options;

// Fails on an unknown option, a bad value, and options that contradict each other.
Options *options_parse(char **arguments, GError **error);
// Whether the edits will be used: by --diff, --fix or --verify.
bool options_rewrite(const Options *options);
void options_free(Options *options);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Options, options_free)
