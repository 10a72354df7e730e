// The test of an #if, taken apart at its ||, && and !, for those who know only some of the macros.
#pragma once

#include "source/lexer.h"

typedef enum { TRUTH_UNKNOWN, TRUTH_NO, TRUTH_YES } Truth;

Truth truth_of(bool value);
Truth truth_negated(Truth truth);

// A test, or a part of one: the tokens from `first` up to `end`.
typedef struct {
  const Tokens *tokens;
  int first, end;
} Condition;

typedef enum { OPENER_ELSE, OPENER_IF, OPENER_IFDEF, OPENER_IFNDEF, OPENER_UNREADABLE } Opener;

// Reads the directive at `hash`, which opens a branch. An #elif form counts as its #if form.
// `condition` gets what follows the directive's name.
Opener condition_read_opener(const Tokens *tokens, int hash, Condition *condition);

typedef enum { JOINT_NONE, JOINT_OR, JOINT_AND, JOINT_NOT } Joint;

typedef struct {
  Condition whole; // Without the brackets around it.
  Joint joint;
  Condition left, right; // JOINT_NOT has only `left`.
} ConditionParts;

ConditionParts condition_split(Condition condition);

// The token of the X in `defined X` or `defined(X)`, or -1 if the condition is something else.
int condition_defined_name(Condition condition);

// What its caller knows of one part. It is asked about the whole before the pieces.
typedef Truth (*ConditionJudge)(Condition part, void *data);
Truth condition_evaluate(Condition condition, ConditionJudge judge, void *data);
