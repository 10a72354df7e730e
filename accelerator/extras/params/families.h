// The built-in sharding policies, each recognised by a tensor that its family of models has.
#pragma once

#include "model.h"

typedef struct {
  const char *signature; // A pattern for that tensor.
  const accShardRule *rules;
  size_t rule_count;
  // Checkpoints leave out an output head that is tied to the embedding, a pattern.
  const char *head, *embedding;
} Family;

// *family is NULL if the names belong to none.
accError_t family_recognise(const Model *model, const Family **family);
// The first tensor whose name matches, or NULL.
const Tensor *first_match(const Model *model, const char *pattern);
