// The table of the instructions that are known.
#pragma once

#include <glib.h>

// Lists are of words with single spaces between.
typedef struct {
  const char *opcodes;  // A list. Each may have leading modifiers, as "cp.async" does.
  const char *function; // NULL if it is named after the opcode.
  const char *required; // The instruction has one of these modifiers, unless there are none.
  const char *optional;
  const char *types; // A list for each type that the instruction has, with commas between.
  // A letter for each operand:
  //   d        a destination           q   a destination that may have a second, as in a|p
  //   x y z w  a source of the first, second, third or fourth type
  //   u        an integer              p   a predicate
  //   m        an address              l   a label
  // A digit after it makes it a vector of that length, `v` one whose length a modifier gives, and
  // `?` lets it be left out.
  const char *operands;
} PtxForm;

// An instruction takes the first form that fits it. The table ends with a form whose `opcodes` is
// NULL.
extern const PtxForm ptx_forms[];
