// A baseline lists the uses that a project has today, so that only new ones fail the gate.
//
// It has one line for each use, rather than a count, so two branches that each remove a use merge
// to the right total. Uses are matched by file, rule and name. The fourth field, a hash of the
// statement, only decides which of several equal uses is reported as the new one.
#pragma once

#include "gate/scope.h"
#include "rewriters/core/finding.h"

typedef struct Baseline Baseline;

// What a run looked at. Entries for other files are neither paid off nor rewritten.
typedef struct {
  const char *root;
  GHashTable *checked;      // The names of the files.
  const ReportScope *scope; // A deleted file counts as checked where the scope holds it.
} Coverage;

typedef struct {
  char *file, *rule, *name;
} PaidOff;

Baseline *baseline_parse(const char *name, const char *text, GError **error);
Baseline *baseline_read(const char *path, GError **error);
void baseline_free(Baseline *baseline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Baseline, baseline_free)

// Removes the findings that `baseline` lists, and returns how many. Call it once.
guint baseline_apply(Baseline *baseline, GPtrArray *findings);
// After baseline_apply: adds a PaidOff to `list` for each entry whose use is gone.
void baseline_list_paid_off(const Baseline *baseline, const Coverage *coverage, GPtrArray *list);
void paid_off_free(PaidOff *paid);

// Writes `findings` to `path`, and keeps its entries for the files outside `coverage`. Refuses to
// replace a file that is no baseline.
bool baseline_write(const char *path, const GPtrArray *findings, const Coverage *coverage,
                    GError **error);
