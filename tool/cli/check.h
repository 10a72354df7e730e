// The first half of every run: from the options to the findings that count, with their edits. It
// writes nothing but the cache.
#pragma once

#include "cli/options.h"
#include "gate/baseline.h"
#include "gate/gate.h"
#include "gate/selection.h"
#include "rewriters/core/gaps.h"

typedef struct {
  Config *config; // With the command line's settings merged in.
  Scope scope;
  Baseline *baseline; // May be NULL, as may the next two.
  Database *database;
  Toolkit *toolkit;
  PolicySet *policies;
  Gaps *hip_gaps; // NULL unless hip is among the backends.
  char *cache_dir;
  Selection *selection;
  ScanRequest request;
  Scan *scan;
  GPtrArray *python;       // Of SourceFile.
  GPtrArray *python_after; // The same files, after check_expect_changes.
  GHashTable *checked;     // The names of the files that were checked and are in scope.
  GPtrArray *findings;     // Sorted. The baseline has not been applied.
  // Edits that the findings need in the files that include theirs. They are no uses, and are not
  // reported: they would make one file's report depend on the waivers and the shard of another.
  GPtrArray *supporting;
  GateCounts hidden;
  GPtrArray *failures, *warnings, *notes; // Lines.
} Check;

// Keeps pointers into `options`.
Check *check_run(const Options *options, GError **error);
void check_free(Check *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Check, check_free)

// Makes check_find_again read the Python files as `changes` leave them.
void check_expect_changes(Check *check, const GPtrArray *changes);
// For VerifyRequest.find, with the Check as its data.
GPtrArray *check_find_again(const Scan *scan, void *data);
