#include "stages.h"

#include "failure.h"
#include "name.h"

#include <stdlib.h>

// What the names of the layers start with, up to their number.
typedef struct {
  const char *text;
  size_t length; // Without the dot before the number.
} Prefix;

static accError_t find_prefix(const Model *model, Prefix *prefix) {
  for (size_t i = 0; i < model->count; i++) {
    const char *name = model->tensors[i].name, *number = name_first_number(name);
    if (!number) continue;
    size_t length = number == name ? 0 : (size_t)(number - name) - 1;
    if (prefix->text && (length != prefix->length || strncmp(name, prefix->text, length) != 0))
      return FAIL_INVALID("both '%s' and '%s' look like layers: set the option `layers`",
                          prefix->text, name);
    *prefix = (Prefix){name, length};
  }
  return prefix->text ? accSuccess
                      : FAIL_INVALID("pipeline stages need numbered layers, and no name has one");
}

// The number of the layer that holds `name`, as text, or NULL.
static const char *layer_number(const char *name, Prefix prefix) {
  if (prefix.length > 0) {
    if (strncmp(name, prefix.text, prefix.length) != 0 || name[prefix.length] != '.') return NULL;
    name += prefix.length + 1;
  }
  return name_number_length(name) > 0 ? name : NULL;
}

// Returns the number of layers. It is called twice: with `layers` 0 to count them, and then with
// that count to fill `stage_of`.
static size_t walk_layers(const Model *model, Prefix prefix, size_t layers, int stages,
                          int *stage_of) {
  size_t seen = 0;
  unsigned long long previous = 0;
  for (size_t i = 0; i < model->count; i++) {
    const char *text = layer_number(model->tensors[i].name, prefix);
    if (!text) continue;
    unsigned long long number = strtoull(text, NULL, 10);
    if (seen == 0 || number != previous) seen++;
    previous = number;
    if (layers > 0) stage_of[i] = (int)((seen - 1) * (size_t)stages / layers);
  }
  return seen;
}

accError_t stages_assign_layers(const Model *model, const char *layers, int stages, int *stage_of) {
  Prefix prefix = {layers, layers ? strlen(layers) : 0};
  if (!layers) TRY(find_prefix(model, &prefix));
  size_t count = walk_layers(model, prefix, 0, stages, stage_of);
  if (count < (size_t)stages)
    return FAIL_INVALID("'%.*s' has %zu layers, too few for %d stages", (int)prefix.length,
                        prefix.text, count, stages);
  walk_layers(model, prefix, count, stages, stage_of);
  return accSuccess;
}

static accError_t add_tie(Model *model, size_t first, int first_stage, size_t other,
                          int other_stage) {
  accStageTie *ties = reallocarray(model->stage_ties, model->stage_tie_count + 1, sizeof *ties);
  if (!ties) return FAIL_MEMORY();
  model->stage_ties = ties;
  accStageTie *tie = &ties[model->stage_tie_count++];
  *tie = (accStageTie){strdup(model->tensors[first].name), first_stage,
                       strdup(model->tensors[other].name), other_stage};
  return tie->name && tie->otherName ? accSuccess : FAIL_MEMORY();
}

// A name that every stage holds is reported once for each stage that the other name is not on.
static accError_t report_pair(Model *model, size_t first, size_t other, const int *stage_of,
                              int stages) {
  int from = stage_of[first], to = stage_of[other];
  if (from != EVERY_STAGE && to != EVERY_STAGE)
    return from == to ? accSuccess : add_tie(model, first, from, other, to);
  if (from == EVERY_STAGE && to == EVERY_STAGE) from = 0;
  for (int stage = 0; stage < stages; stage++)
    if (stage != from && stage != to)
      TRY(add_tie(model, first, from == EVERY_STAGE ? stage : from, other,
                  to == EVERY_STAGE ? stage : to));
  return accSuccess;
}

accError_t stages_report_ties(Model *model, const int *stage_of, int stages) {
  model_mark_first_names(model);
  for (size_t i = 0; i < model->count; i++) {
    size_t first = model->tensors[i].storage->first_name;
    if (first != i) TRY(report_pair(model, first, i, stage_of, stages));
  }
  return accSuccess;
}

size_t accModelGetStageTies(accModel_t model, const accStageTie **ties) {
  if (ties) *ties = model ? model->stage_ties : NULL;
  return model ? model->stage_tie_count : 0;
}
