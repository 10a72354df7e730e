// Matches an opcode and its modifiers, such as "ld.global.v4.f32", with a form.
#pragma once

#include "ptx/forms.h"
#include "ptx/program.h"

typedef struct {
  PtxStep step;        // With no operands yet.
  guint vector_length; // 1 if no modifier gives one.
  bool has_policy;     // A last operand says how to cache.
  bool reads_carry, writes_carry;
} PtxOpcode;

bool opcode_match(const char *word, const PtxForm *form, PtxOpcode *opcode);
