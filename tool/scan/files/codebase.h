// The project's files, each read once, and how their includes resolve. Includes are followed as
// text, through every branch, so a header is found even where no compile command reaches it.
#pragma once

#include "scan/files/prefilter.h"
#include "scan/parse/protocol.h"
#include "scan/scan.h"

typedef struct {
  char *path;
  const char *name;   // Relative to the root.
  SourceFile *source; // NULL if it could not be read.
  char *failure;
  bool released; // `source` is empty until codebase_restore_text.
  bool excluded;
  bool reported; // It was asked for, or something that was includes it.
  bool suspect;  // It may hold a use.
  bool parsed;   // Some parse reached it.
  bool included; // Some other file includes it.
  bool kernel_source, in_source_unit, relocatable;
  GPtrArray *includes;    // As prefilter_run gives them.
  GHashTable *targets;    // Each of `includes` that is the project's, to its ProjectFile.
  GHashTable *leads_to;   // A set of ProjectFile: what it includes, with any of its commands.
  GArray *facts;          // Of Fact.
  GPtrArray *closures;    // The files of each parsed unit that holds this one.
  const void *clean_with; // A search path with which nothing that it includes is suspect.
  guint64 seen_in;        // The last of Codebase.walks that reached it.
  char *digest;
  ScannedFile *scanned; // These two pass to the Scan, and `source` with them.
  FileUses *uses;
  const void *neighbour_of; // The last file that counted this one among its neighbours.
} ProjectFile;

typedef struct SearchPath SearchPath;

typedef struct {
  const ScanRequest *request;
  const Prefilter *prefilter;
  GPtrArray *in_order;      // Of ProjectFile, as they were added. It owns them.
  GHashTable *files;        // Path to ProjectFile.
  GHashTable *lookups;      // A path that an include may name, to what is there.
  GHashTable *search_paths; // Their folders, joined, to SearchPath.
  GHashTable *by_basename;  // The files that were asked for.
  guint64 walks;            // How many times includes have been followed.
} Codebase;

// Reads the requested files in parallel.
Codebase *codebase_new(const ScanRequest *request, const Prefilter *prefilter);
void codebase_free(Codebase *codebase);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Codebase, codebase_free)

// Reads the file if it is new. NULL if the real path `path` is not the project's.
ProjectFile *codebase_file(Codebase *codebase, const char *path);
// Every file, sorted by name.
GPtrArray *codebase_sorted_files(const Codebase *codebase);
// Whether the caller of the scan will use the results of `file`.
bool codebase_wants(const Codebase *codebase, const ProjectFile *file);
void codebase_note_include(ProjectFile *file, ProjectFile *included);
void codebase_restore_text(ProjectFile *file);
const char *codebase_file_digest(ProjectFile *file);

// With `guess`, an include that `folders` do not resolve is looked for among the requested files.
const SearchPath *codebase_search_path(Codebase *codebase, const GPtrArray *folders, bool guess);
// The project's file that an include of `from` names, or NULL. It is NULL too for a symbolic link,
// whose own includes are looked for beside the link.
ProjectFile *codebase_resolve(Codebase *codebase, const ProjectFile *from, const char *spelling,
                              const SearchPath *search);

typedef struct {
  GPtrArray *files;   // Of ProjectFile, the first one first.
  GPtrArray *outside; // The paths of the other headers that the search path led to.
  GPtrArray *guessed; // The folders in which includes were found by guessing.
} Closure;

// Whether `file` or anything that it includes is suspect. Marks all of that as reported.
bool codebase_report_from(Codebase *codebase, ProjectFile *file, const SearchPath *search);
// `files` and all that they include.
Closure codebase_closure(Codebase *codebase, const GPtrArray *files, const SearchPath *search);
void closure_clear(Closure *closure);
