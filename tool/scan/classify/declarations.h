// Which names the project declares itself. The parse tells for the code that it saw, and the tokens
// for the rest.
#pragma once

#include "scan/classify/uses.h"
#include "scan/files/vocabulary.h"

// Fills uses->declared, with qualified names, and uses->aliases.
void declarations_collect(FileUses *uses, const Vocabulary *vocabulary);

typedef struct {
  const FileUses *file; // NULL if there is no declaration.
  int token;
  bool global; // Otherwise it is a local, a member or in a namespace.
  bool parsed; // A parse saw it.
} Declaration;

// A declaration of `word` that a use in the file could mean: a global one if there is one.
Declaration declarations_find(const FileUses *uses, const char *word);

// Whether the tokens around the identifier at `token` have the form of its declaration.
bool looks_like_declaration(const FileUses *uses, int token);

// Whether the variable at `use` has `type`: by its declaration in the same function if it has one
// there, and else by any in the file or a neighbour.
bool declarations_have_type(const FileUses *uses, int use, const char *type);
