// Host memory that lasts for one block: `SCRATCH int *order = malloc(bytes);`.
#pragma once

#include <stdlib.h>

static inline void scratch_free(const void *variable) { free(*(void *const *)variable); }
#define SCRATCH __attribute__((cleanup(scratch_free)))
