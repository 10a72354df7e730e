// A model is an array of names in the tree's order, each with its storage.
#pragma once

#include "storage.h"

#include <jansson.h>

typedef struct {
  char *name;
  Storage *storage;
  size_t holds; // Acquisitions through this name.
} Tensor;

typedef struct accModel_st {
  Tensor *tensors;
  size_t count, capacity;
  File *files;
  json_t *metadata; // What the opened files said about themselves, for the next save.

  File *offload_file;
  bool has_map;

  bool sharded;
  int process_index, process_count, parts; // As it was sharded. Each stage has `parts` processes.
  bool has_custom_parts;                   // In any stage.
  const char *added_head; // The name that sharding has given the embedding, if any.
  char *partial_name;     // A tensor that sharding has split or dropped, if any.
  accStageTie *stage_ties;
  size_t stage_tie_count;
} Model;

typedef struct {
  Tensor *begin, *end;
} Subtree;

// Appends a name, which takes over one reference to `storage` even on failure. The caller restores
// the order with model_sort.
accError_t model_append(Model *model, const char *name, Storage *storage);
void model_sort(Model *model);
void model_remove(Model *model, Tensor *tensor);

Tensor *model_find(const Model *model, const char *name);
// Empty if there is no such subtree.
Subtree model_subtree(const Model *model, const char *name);
accError_t model_require_subtree(const Model *model, const char *name, Subtree *subtree);
// `action` completes "release it before ...".
accError_t model_require_released(const Model *model, const char *action);

// Sets each storage's `first_name` to the index of the first tensor that uses it, so that a pass
// over the model can treat tied tensors once.
void model_mark_first_names(const Model *model);

// Writes the present values to the offload file, and makes that the storage's file.
accError_t model_spill(Model *model, Storage *storage);
void model_free_stage_ties(Model *model);
