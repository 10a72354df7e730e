// Tells a declaration from a use by the tokens around a name, for code that no parse reached.
#pragma once

#include "scan/classify/uses.h"

// Whether the tokens around the identifier at `token` have the form of its declaration.
bool looks_like_declaration(const FileUses *uses, int token);

// Whether what looks like a declaration at `token` is more likely a use, given the name's kind.
bool looks_like_use_of(const FileUses *uses, int token, EntryKind kind);
// The same for a macro with parameters, as in `int ACC_SHARED_ARRAY(tile);`.
bool looks_like_macro_call(const FileUses *uses, int token);

// Whether the declaration at `token` is of a function, and has no body.
bool looks_like_prototype(const Tokens *tokens, int token);
