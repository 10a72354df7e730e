// Reads an #if that tests __CUDA_ARCH__, which clang evaluates but does not explain.
#pragma once

#include "source/lexer.h"

#define ARCH "__CUDA_ARCH__"

typedef struct {
  // Whether it is true where __CUDA_ARCH__ is not defined. Its tests of other macros are ignored.
  bool holds_on_host;
  bool compares_level; // A comparison with 0 only asks which pass this is, and does not count.
} ArchCondition;

// `hash` starts an #if, #ifdef, #ifndef or one of their #elif forms.
ArchCondition arch_condition_read(const Tokens *tokens, int hash);
