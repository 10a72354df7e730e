// What the scan knows of one file that may hold uses. This is all that the rules get to see.
#pragma once

#include "scan/classify/functions.h"
#include "scan/classify/outline.h"
#include "scan/parse/facts.h"
#include "scan/scan.h"

// A name of a vendor's, which may be qualified and so span several tokens.
typedef struct {
  int first, last;
  char *name;
  // The name's own entry, its namespace's or its prefix's. NULL for a name that only the parse
  // showed to be the toolkit's.
  const Entry *entry;
  const char *doubt; // Why the use cannot be rewritten although `entry` may map it, or NULL.
  bool resolved;     // A parse confirmed it.
} NameUse;

typedef struct {
  int token; // The header's name, or the `#` of a computed include.
  char *name;
  bool vendor;            // It is a vendor's header, and not one that is portable as it is.
  const Entry *entry;     // NULL if no policy lists it.
  const FileUses *target; // The project's file that it names, if that may hold uses.
} IncludeUse;

// A token of some file.
typedef struct {
  const FileUses *file;
  int token;
} Spot;

struct FileUses {
  const SourceFile *source;
  Tokens *tokens;
  Outline *outline;
  GArray *facts;                // Of Fact, by offset.
  GArray *functions;            // Of Function, in order.
  const Function **function_of; // By token: the innermost around it, or NULL.
  GArray *names;                // Of NameUse, in order.
  GArray *includes;             // Of IncludeUse, in order: all of them, and those in __has_include.
  // Of ScannedFile. A file's neighbours are the files that share a translation unit with it, and so
  // may declare the names that it uses. It is among its own neighbours.
  GPtrArray *neighbours;
  GArray *includers;    // Of Spot: the header names by which other files include this one.
  GPtrArray *layers;    // Of Layer: those in its translation units. See layers.h.
  GHashTable *declared; // A word that it declares, to a GArray of Declaration.
  GHashTable *aliases;  // A namespace alias, to the namespace.
  GPtrArray *nominated; // The namespace of each `using namespace`.
  bool kernel_source;
  bool relocatable; // Some command compiles it as relocatable device code.
  bool reported;    // It is checked, and so may be rewritten. Other files are only read.
};

// Takes `facts`, which are sorted or NULL. `names`, `includes` and `neighbours` start out empty.
FileUses *file_uses_new(const SourceFile *source, GArray *facts);
void file_uses_free(FileUses *uses);

// The first fact of `kind` at `token`, or NULL.
const Fact *file_uses_fact(const FileUses *uses, int token, FactKind kind);
// The next fact of the same kind at the same place, or NULL.
const Fact *file_uses_next_fact(const FileUses *uses, const Fact *fact);

// The uses of the `index`th neighbour, or NULL if it can hold none.
const FileUses *file_uses_neighbour(const FileUses *uses, guint index);
// Whether the regular expression matches the text of any neighbour, comments included.
bool file_uses_neighbours_match(const FileUses *uses, const char *pattern);
// A definition of the macro `name` in this file or a neighbour, which `*home` is set to, or NULL.
const Macro *file_uses_macro(const FileUses *uses, const char *name, const FileUses **home);
// Whether `word` is `wanted`, or a macro of the project's that can expand to it.
bool file_uses_expands_to(const FileUses *uses, const char *word, const char *wanted);
