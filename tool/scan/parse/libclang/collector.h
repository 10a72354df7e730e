// Gathers the facts of one translation unit, each once, and knows whose each file is.
#pragma once

#include "scan/files/origin.h"
#include "scan/parse/libclang/cursor.h"
#include "scan/parse/protocol.h"

typedef struct {
  CXFile file;
  Origin origin;
  char *path;
  GArray *facts; // Of Fact.
} ParsedFile;

typedef struct {
  CXTranslationUnit unit;
  const char *root, *toolkit_include;
  const Vocabulary *vocabulary;
  bool is_cuda;
  GPtrArray *in_order; // Of ParsedFile. It owns them.
  GHashTable *files;   // CXFile to ParsedFile.
  GHashTable *sought;  // See RESULT_SOUGHT.
  guint32 flaws;       // A set of ParseFlaw.
} Collector;

typedef struct {
  const ParsedFile *file; // NULL for a pasted token, and for what clang itself defines.
  guint offset;
} Place;

// Call it once the fields up to `is_cuda` are set.
void collector_start(Collector *collector);
// Returns a value of PARSE_RESULT_TYPE and frees the rest.
GVariant *collector_finish(Collector *collector);

const ParsedFile *collector_file(Collector *collector, CXFile file);
// Where the token is written, even if that is a macro's body.
Place collector_spelled_at(Collector *collector, CXSourceLocation location);
// Where the token ends up: for one from a macro's body, the use of the macro.
Place collector_used_at(Collector *collector, CXSourceLocation location);
// Whether the token is written where it ends up, and so is not from a macro's body.
bool collector_is_in_place(Collector *collector, CXSourceLocation location);
// The text of the file, from its start. Empty if clang has not read it.
const char *collector_text(const Collector *collector, const ParsedFile *file, gsize *length);

// Adds `fact` at `place`, unless that is outside the project. Its text may be NULL.
void collector_add(Place place, Fact fact);
// The same, with the extent of `cursor` as its range. Does nothing if that leaves the file.
void collector_add_with_range(Collector *collector, Place place, Fact fact, CXCursor cursor);

static inline bool place_in_project(Place place) {
  return place.file && place.file->origin == ORIGIN_PROJECT;
}
