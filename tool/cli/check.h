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
  ReportScope scope;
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
  // Edits in other files that the findings depend on, such as an include that must come before a
  // fragment. They are applied but not reported, since one file's report would otherwise depend on
  // another file's waivers and shard.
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
