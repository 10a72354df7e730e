// Moving a model's tensors to where a map wants them.
#pragma once

#include "model.h"

typedef struct {
  accPlace place;
  int device;
} Placement;

// `placements` has one for each name; that of a storage's first name applies.
accError_t device_map_apply(Model *model, const Placement *placements);
