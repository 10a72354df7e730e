// What a program's handle stands for.
#pragma once

#include "operands/require.h"
#include "transform.h"

enum { MOST_DEVICES = 64 };

typedef struct {
  Shape shape;
  Transform *transform; // NULL until the plan is made.
  accStream_t stream;
  int device_count; // 0 unless it is spread.
  int devices[MOST_DEVICES];
} Plan;

// NULL if the handle is not live.
Plan *plan_find(accfftHandle handle);

// Gives the size of the work area of a plan, or of each of its devices.
accfftResult plan_tell_size(const Plan *plan, size_t *bytes);

#define REQUIRE(condition) REQUIRE_OR(ACCFFT_INVALID_VALUE, condition)
#define REQUIRE_PLAN(condition) REQUIRE_OR(ACCFFT_INVALID_PLAN, condition)
