// The built-in sharding policies, each recognised by a tensor that its family of models has.
#pragma once

#include "model.h"

typedef struct {
  const char *signature; // A pattern for that tensor.
  const accShardRule *rules;
  size_t rule_count;
  // The name of the output head, which a checkpoint leaves out if it is tied to the embedding, and
  // a pattern for the embedding's name.
  const char *head, *embedding;
} Family;

// *family is NULL if the names belong to none.
accError_t family_recognise(const Model *model, const Family **family);
// The first tensor whose name matches, or NULL.
const Tensor *first_match(const Model *model, const char *pattern);
