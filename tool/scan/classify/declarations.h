// Which names the project declares itself. The parse tells for the code that it saw, and the tokens
// for the rest.
#pragma once

#include "scan/classify/uses.h"
#include "scan/files/vocabulary.h"

typedef enum {
  DECLARED_GLOBAL, // Macros too.
  DECLARED_MEMBER, // Of a class or a namespace.
  DECLARED_LOCAL,  // Parameters too.
} DeclarationScope;

typedef struct {
  const FileUses *file;
  int token;
  DeclarationScope scope;
  bool parsed; // A parse saw it.
} Declaration;

// Fills uses->declared, for the words of `vocabulary`, uses->aliases and uses->nominated.
void declarations_collect(FileUses *uses, const PolicySet *policies, const Vocabulary *vocabulary);

// The declarations of `word` in `file`, which may be NULL, in order.
const Declaration *declarations_in(const FileUses *file, const char *word, guint *count);

// The declaration whose name is at `token`, or NULL.
const Declaration *declarations_at(const FileUses *file, int token);

// A declaration of `word` that a use in the file could mean, or NULL: a global one if there is one.
const Declaration *declarations_find(const FileUses *uses, const char *word);

// Whether the variable at the token `use` has `type`, or a typedef of it. If the same function
// declares the variable, that declaration decides. Otherwise any in the file or a neighbour counts.
bool declarations_have_type(const FileUses *uses, int use, const char *type);
