// Gathers the facts of one translation unit, each once, and knows whose each file is.
#pragma once

#include "scan/files/origin.h"
#include "scan/files/vocabulary.h"
#include "scan/parse/facts.h"

#include <clang-c/Index.h>

typedef struct {
  Origin origin;
  guint index; // Among the project's files.
  char *path;
} ParsedFile;

typedef struct {
  CXTranslationUnit unit;
  const char *root, *toolkit_include;
  const Vocabulary *vocabulary;
  GHashTable *files; // CXFile to ParsedFile.
  GHashTable *seen;
  guint project_count;
  GVariantBuilder project_files, dependencies, facts;
} Collector;

typedef struct {
  const ParsedFile *file; // NULL for a pasted token, and for what clang itself defines.
  guint offset;
} Place;

void collector_init(Collector *collector, CXTranslationUnit unit, const char *root,
                    const char *toolkit_include, const Vocabulary *vocabulary);
// Returns a value of PARSE_RESULT_TYPE and frees the rest.
GVariant *collector_finish(Collector *collector, bool conflicts);

const ParsedFile *collector_file(Collector *collector, CXFile file);
// Where the token is written, even if that is a macro's body.
Place collector_spelled_at(Collector *collector, CXSourceLocation location);
// Where the token ends up: for one from a macro's body, the use of the macro.
Place collector_used_at(Collector *collector, CXSourceLocation location);
// Does nothing unless `place` is in the project.
void collector_add(Collector *collector, FactKind kind, Place place, guint end, const char *text);

static inline bool place_in_project(Place place) {
  return place.file && place.file->origin == ORIGIN_PROJECT;
}

// Disposes of `string` and returns a copy, to be freed with g_free.
char *take_string(CXString string);
// The children of `cursor`, as an array of CXCursor.
GArray *cursor_children(CXCursor cursor);
