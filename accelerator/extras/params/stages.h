// Pipeline stages: consecutive layers, as evenly as they divide.
#pragma once

#include "model.h"

enum { EVERY_STAGE = -1 };

// Sets stage_of[i] for the tensors that are in a layer, and leaves the others. `layers` may be
// NULL.
accError_t stages_assign_layers(const Model *model, const char *layers, int stages, int *stage_of);
// Fills the model's list of ties across stages.
accError_t stages_report_ties(Model *model, const int *stage_of, int stages);
