// An object file as a graph: pieces of code and data, joined by their relocations. Where a piece
// lies in its section does not matter, so a string that gets shorter disturbs nothing around it.
#pragma once

#include "verify/compare/objects/disassembler.h"

#include <stdbool.h>

typedef struct Piece Piece;

typedef struct {
  gsize offset; // In the piece that refers.
  guint type;
  // Either a symbol that the linker resolves, or a piece that is private to the object.
  const char *symbol;
  Piece *target;
  gint64 addend; // From the start of that.
} Reference;

// A function, a variable, or data with no name: a string, a constant, a jump table.
struct Piece {
  const char *symbol; // As the object spells it, or NULL.
  const char *name;   // The same without what differs between any two compilations.
  const char *section;
  bool is_code, is_writable;
  bool is_device_code; // A fatbin, or what nvcc notes about it.
  gsize start, size;
  const guint8 *bytes; // NULL if they are all zero.
  GArray *references;  // Of Reference, by offset.
  Piece *handlers;     // A function's table of catch clauses and clean-ups, or NULL.
};

// What others can reach: a global symbol, or an entry of a section such as .init_array.
typedef struct {
  Piece *piece;
  gsize offset;
  guint linkage; // ELF's binding, type and visibility together.
} Export;

typedef struct Object Object;

// `module_id` is the text by which nvcc made this compilation's private names unique, or NULL.
Object *object_read(const char *path, const char *module_id, GError **error);
void object_free(Object *object);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Object, object_free)

// From each name to its Export.
GTree *object_exports(const Object *object);
// Of Piece.
const GPtrArray *object_pieces(const Object *object);
// NULL if its instructions cannot be read.
Disassembler *object_disassembler(const Object *object);
// `text` without this compilation's module id. The caller frees it.
char *object_without_module_id(const Object *object, const char *text);
