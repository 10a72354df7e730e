// Looks up a name, which may be qualified, in the policies, and records its use.
#pragma once

#include "scan/classify/overview.h"

typedef struct {
  FileUses *uses;
  const Overview *overview;
} Classifier;

// A qualified name as it is spelled, and what its first token stands for.
typedef struct {
  NameUse use;
  const char *start;
  bool through_alias;
} Chain;

const Entry *classifier_entry_for(const Classifier *classifier, const char *name);

const Entry *classifier_prefix_for(const Classifier *classifier, const char *name);

// The namespace that `word` stands for if it is an alias, under its name before any rewrite.
const char *classifier_alias_target(const Classifier *classifier, const char *word);

void classifier_add_use(const Classifier *classifier, NameUse use, const char *name);

// Returns whether a policy knows the name. `own` names count only where a user's policy lists them.
bool classify_chain(const Classifier *classifier, Chain chain, bool own);
