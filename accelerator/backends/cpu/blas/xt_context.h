// The CPU's devices share the same cores, so one ordinary handle does all of the work.
#pragma once

#include "context.h"

#include <acc/blas_xt.h>

#include <stdbool.h>

struct accblasXtContext {
  struct accblasContext blas;
  bool has_devices;
  int tile_edge;
};
