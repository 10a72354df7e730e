// The passes that join the host's code to the device's.
#pragma once

#include "compiler/ir/unit.h"

#define KERNEL_RECORDS SHARED_NAME "kernels"

// Leads the host's OpenMP directives to the library that the host compiler uses.
bool connect_openmp(const Unit *unit, GError **error);

// Leads each launch to libacc_cpu, and gives kernels the symbols that nvcc gives them. Drops the
// kernels that the host's code does not have.
bool connect_launches(Unit *unit, GError **error);

// Defines the records of <acc/cpu/compiled/records.h>, and has them registered while the code is
// loaded.
void add_records(Unit *unit);

// For a module: removes all of the host's code that the kernels do not need.
void drop_host_code(const Unit *unit);

// Puts constructors and functions in the sections that linkers expect.
void choose_sections(LLVMModuleRef module);

// Optimises the host's code, links the device's to it, and writes one object.
bool write_object(Unit *unit, const char *path, GError **error);
