// Memory with no address: a file in RAM, which any process that has its descriptor can map.
#pragma once

#include "result.h"

enum { GRANULARITY = 2 << 20 };

typedef struct {
  int file;
  size_t bytes;
  ACCDRVmemAllocationProp properties;
} Physical;

// A mapping holds its memory, whose handle then stays known. Fails for a released handle.
bool physical_hold(ACCDRVmemGenericAllocationHandle handle, Physical *physical);
void physical_let_go(ACCDRVmemGenericAllocationHandle handle);
// Gives the program another reference to memory that is held.
void physical_retain(ACCDRVmemGenericAllocationHandle handle);
