// Tells a declaration from a use by the tokens around a name, for code that no parse reached.
#pragma once

#include "scan/classify/uses.h"

// Whether the tokens around the identifier at `token` have the form of its declaration.
bool looks_like_declaration(const FileUses *uses, int token);

// Whether what looks like a declaration at `token` is more likely a use, given what `entry` is.
bool looks_like_use_of(const FileUses *uses, int token, const Entry *entry);

// Whether the declaration at `token` is of a function, and has no body.
bool looks_like_prototype(const Tokens *tokens, int token);
