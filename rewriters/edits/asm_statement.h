// Reads an asm statement from its tokens.
#pragma once

#include "rewriters/core/rule.h"

typedef struct {
  GString *text; // The template, with its escapes and macros resolved.
  guint operand_count;
  // What nvcc lets pass and clang does not: of gsize, the offsets of each % that is not doubled
  // before a register's name, and of each missing comma between operands.
  GArray *single_percents, *missing_commas;
} AsmStatement;

// `open` and `close` are its parentheses. An error's message says what cannot be read.
AsmStatement *asm_statement_read(const RuleCheck *check, int open, int close, GError **error);
void asm_statement_free(AsmStatement *statement);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AsmStatement, asm_statement_free)
