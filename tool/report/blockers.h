// What keeps sources from building on every backend after --fix. A manual finding blocks the source
// that holds it and every source that includes its file, at any depth. A header that no checked
// source includes counts as a source itself, and so does a Python file. A layer's stand-in, such as
// `#define cudaMalloc hipMalloc`, is manual but blocks nothing: --fix leads the neutral name to it.
#pragma once

#include "report/report.h"

typedef struct {
  const char *name, *library;
  guint findings; // Manual ones, of this name.
  guint sources;  // How many they block.
} Blocker;

// What is left for one backend after --fix.
typedef struct {
  guint findings, blocked; // Manual findings, and the sources that they block.
} Readiness;

typedef struct {
  guint sources;
  Readiness of[BACKEND_COUNT];
  GArray *names;      // Of Blocker, most sources first.
  GPtrArray *blocked; // The sources' names, sorted.
  guint automatic;    // How many sources hold or include findings that are all automatic.
} Blockers;

Blockers *blockers_find(const Report *report);
void blockers_free(Blockers *blockers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Blockers, blockers_free)
