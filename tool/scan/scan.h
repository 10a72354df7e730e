// The scan: finds which files belong to the project, and which of their tokens are CUDA's.
#pragma once

#include "database/database.h"
#include "locate/toolkit.h"
#include "policy/policy.h"
#include "scan/files/vocabulary.h"
#include "source/lexer.h"

typedef struct {
  const char *root; // Absolute, with symbolic links resolved.
  // The C, C++ and CUDA sources and headers to check: absolute, with symbolic links resolved. The
  // project's headers that they include are checked too.
  const GPtrArray *paths;
  const Database *database;       // May be NULL.
  const char *const *extra_flags; // What followed `--`. May be NULL.
  const PolicySet *policies;
  const RuleWords *const *rule_words; // Of the rules that will check the scan. NULL-terminated.
  const Toolkit *toolkit;             // NULL to work from the policies and the prelude.
  const char *cache_dir;              // NULL for no cache.
  int jobs;
  bool drop_plain_text;   // Leave empty the text of files with neither a use nor WAIVER_MARK.
  bool parse_units_whole; // Precompile none of the project's headers. Slower, with the same facts.
  // Whether to leave out the file with this name, relative to the root. May be NULL.
  bool (*is_excluded)(const char *name, void *data);
  // Whether the caller will use this file's result. Others may then be left out. May be NULL.
  bool (*is_wanted)(const char *name, void *data);
  void *callback_data; // Passed to those two functions.
  // Called on the caller's thread after each parse, with the counts of its round. May be NULL.
  void (*progress)(guint done, guint total);
} ScanRequest;

typedef struct FileUses FileUses;

// What every waiver holds.
#define WAIVER_MARK "ignore-cuda"

typedef struct {
  SourceFile *source;
  FileUses *uses; // NULL if the file can hold no use.
  // Of ScannedFile, not owned: the project's files that it includes directly, in any branch or by
  // its command line. Complete for each file that leads to a use, and may be NULL for others.
  GPtrArray *includes;
} ScannedFile;

typedef struct {
  GPtrArray *files;   // Of ScannedFile: every file that was checked, sorted by name.
  GPtrArray *context; // Of ScannedFile: files that were read only to understand those.
  // One line for each file that could not be checked. The other files' results still hold.
  GPtrArray *failures;
  GPtrArray *notes; // Lines for the user that do not change the exit status.
  guint parsed_units, cached_units;
  guint grouped_units; // Those of the parsed ones whose leading headers were precompiled.
} Scan;

// Fails only if nothing could be checked, as for bad `extra_flags`.
Scan *scan_run(const ScanRequest *request, GError **error);
void scan_free(Scan *scan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scan, scan_free)
