// Which names the project declares itself. The parse tells for the code that it saw, and the tokens
// for the rest.
#pragma once

#include "scan/uses.h"
#include "scan/vocabulary.h"

// Fills uses->declared, with qualified names, and uses->aliases.
void declarations_collect(FileUses *uses, const Vocabulary *vocabulary);

typedef enum {
  DECLARED_NOWHERE,
  DECLARED_IN_A_SCOPE, // As a local, a member or in a namespace: an unqualified use may mean it.
  DECLARED_GLOBALLY,
} Declared;

// How the file and its neighbours declare `word`. Sets `*home` and `*token` to where, if not NULL.
Declared declarations_find(const FileUses *uses, const char *word, const FileUses **home,
                           int *token);

// Whether the tokens around the identifier at `token` have the form of its declaration.
bool looks_like_declaration(const Tokens *tokens, int token);

// Whether `variable` is declared with `type` in the file or a neighbour.
bool declarations_have_type(const FileUses *uses, const char *variable, const char *type);
