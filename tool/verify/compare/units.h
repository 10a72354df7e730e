// The compilations that the ptx and host-code stages compare: a source with one set of flags each.
//
// Both sides are compiled by the same command at the same path, with their lines aligned, so that
// __FILE__ and __LINE__ agree. One compilation of a side serves both stages. The rewritten side
// usually comes free from the CUDA build; it is compiled again only where that is missing or
// differs.
#pragma once

#include "verify/build/run.h"

typedef enum { SIDE_ORIGINAL, SIDE_REWRITTEN, SIDE_COUNT } Side;

typedef struct {
  char *directory;
  GStrv command;   // Starts with the compiler.
  GStrv variables; // NAME=VALUE, as the build had set them.
  char *source;    // As the command spells it.
  char *path;      // The source's real path in the copy.
  char *name;      // For reports.
  Language language;
  bool has_device_code, has_host_code;
  bool has_removed_overloads; // Whether `command` has been given them, for the original's sake.
  // These folders are laid out as records.
  char *kept; // What the CUDA build made of it, or NULL.
  char *folders[SIDE_COUNT];
  Job *jobs[SIDE_COUNT]; // NULL until that side has been compiled.
} Unit;

// What the CUDA build compiled, sorted by name; and from the database, sources that the build did
// not get to or compiled out of sight. The run owns the list. The first call readies the copy.
const GPtrArray *units_get(Run *run);

// A job that runs `command` as the build would have. It takes `command`.
Job *unit_job(const Unit *unit, GStrv command);
// Runs jobs on one side's sources. Returns false if the stage cannot go on, and has concluded it.
bool units_run_jobs(Run *run, const GPtrArray *jobs, Side side);
// Compiles a side of those of `units` that lack it. Returns false likewise, and also if a rewritten
// side does not compile.
bool units_compile(Run *run, const GPtrArray *units, Side side);

// Says in the stage's details that the unit was not compared, and counts it.
void unit_leave_out(Run *run, const Unit *unit, const char *reason);
// For a unit whose original has been compiled. Leaves it out if that is of no use.
bool unit_is_comparable(Run *run, const Unit *unit);
