// The checked sources, and the regions of their variables.
#pragma once

#include "block.h"

bool variables_module_is_checked(const accCpuModule *module);

// As regions_find, but it also adds the region of memory that the runtime knows and the checker has
// not met: a variable's copy on another device, or an allocation from before its start.
Region *variables_find_region(const void *address);

// From now on, any writable global of the program's may be a device's variable.
void variables_meet_unknown(void);
bool variables_may_be_unknown(const void *address);

// Shared memory has regions only while its worker is in a grid.
void variables_start_block(Block *block);
void variables_drop_shared(Block *block);

void variables_register(accCpuChecks *checks);
