// The kernels and variables of the compiled sources that are loaded. Safe from any thread.
#pragma once

#include <acc/cpu/compiled/records.h>

#include <stdbool.h>

// The address that `kernel` stands for: itself, unless it is an import.
const void *module_resolve_kernel(const void *kernel);

// NULL if no compiled source defines a kernel at this resolved address.
const accCpuKernel *module_find_kernel(const void *kernel);

// How much __constant__ memory the module has.
size_t module_constant_bytes(const accCpuModule *module);

// How much room a host thread needs for the __shared__ variables of all modules.
size_t module_shared_bytes(void);

// One device's copy of a variable.
typedef struct {
  const accCpuVariable *variable;
  int device;
  char *start;
} VariableCopy;

// Finds the copy, of any device, that holds `address`.
bool module_find_variable(const void *address, VariableCopy *found);

// `device`'s copy of the variable that the host's code knows at `address`. Any other address is
// returned as it is. NULL without memory.
void *module_locate_variable(const void *address, int device);

// Gives the device's variables their initial values.
void module_restore(int device);
