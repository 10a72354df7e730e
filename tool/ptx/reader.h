// The place in a template, and the names that are declared there.
#pragma once

#include "ptx/program.h"

typedef struct {
  char *name;
  guint count; // Of a range such as t<4>. 0 for a single register.
  guint first; // Its index among the program's registers.
  bool is_predicate;
} PtxDeclaration;

typedef struct {
  const char *next;
  guint operand_count;
  PtxProgram *program;
  GArray *declarations; // Of PtxDeclaration: those in scope, with the innermost last.
  GError **error;
} PtxReader;

// Sets the error, and returns false.
bool reader_fail(PtxReader *reader, const char *format, ...) G_GNUC_PRINTF(2, 3);
// Fails by quoting the text that comes next.
bool reader_fail_here(PtxReader *reader);

// These pass over spaces and comments first.
char reader_peek(PtxReader *reader);
bool reader_take(PtxReader *reader, char mark);
bool reader_expect(PtxReader *reader, char mark);
// A name, a number, an operand such as %1, or an opcode with its modifiers. "%%" reads as "%".
// Returns NULL, with no error, if something else comes next.
char *reader_word(PtxReader *reader);

// The declaration that `name` refers to, or NULL. Sets `*index` to the register's.
const PtxDeclaration *reader_find(const PtxReader *reader, const char *name, guint *index);
// Adds a step that calls `function` with one type, and returns the new register with its result.
PtxValue reader_compute(PtxReader *reader, const char *function, guint type, PtxValue first,
                        PtxValue second);
