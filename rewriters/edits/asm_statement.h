// Reads an asm statement from its tokens.
#pragma once

#include "rewriters/core/rule.h"

typedef struct {
  GString *text; // The template, with its escapes and macros resolved.
  guint operand_count;
  // Two slips that nvcc accepts and clang does not, as arrays of gsize offsets: a register such as
  // %laneid whose % is not doubled, and a missing comma between two operands.
  GArray *single_percents, *missing_commas;
} AsmStatement;

// `open` and `close` are its parentheses. An error's message says what cannot be read.
AsmStatement *asm_statement_read(const RuleCheck *check, int open, int close, GError **error);
void asm_statement_free(AsmStatement *statement);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AsmStatement, asm_statement_free)
