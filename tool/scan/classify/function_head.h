// Tells a function's braces from others by the tokens before them, for code that no parse reached.
#pragma once

#include "source/lexer.h"

// If the tokens from `head` introduce a function whose body starts at the `{` at `open`, returns
// its name, or the `[` of a lambda. Otherwise returns -1.
int function_head_name(const Tokens *tokens, int head, int open);
