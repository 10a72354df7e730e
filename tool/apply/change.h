// Turns findings into whole new files. Nothing is written until every change has been worked out.
#pragma once

#include "rewriters/core/finding.h"

#define APPLY_ERROR (apply_error_quark())
GQuark apply_error_quark(void);

typedef struct {
  const SourceFile *file; // As it was scanned. Not owned.
  GString *text;          // As it will be.
  GArray *edits;          // Of Edit: sorted, each once, none overlapping.
} Change;

// The changes that the automatic `findings` make, sorted by file. Fails if two edits conflict.
// The list owns its changes, and does not need `findings` to stay.
GPtrArray *changes_plan(const GPtrArray *findings, GError **error);

// Appends a patch that `git apply` takes in the root.
void changes_append_diff(const GPtrArray *changes, GString *patch);

// Replaces each file atomically. Writes none if one is read-only or has changed since the scan, or
// if the disk is full.
bool changes_write(const GPtrArray *changes, GError **error);
