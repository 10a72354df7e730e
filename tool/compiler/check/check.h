// The passes of --check, which have device code tell the checker of each access and barrier.
// <acc/cpu/compiled/checks.h> describes the calls. They are added before the code is optimised, so
// that the checker sees the accesses of the source: none is added, merged or dropped.
#pragma once

#include "compiler/ir/unit.h"

#include <acc/cpu/compiled/checks.h>

// After plan_inlining. It also does the work of keep_lockstep.
void add_checks(Unit *unit);
// After add_records. Gives each variable a gap, and has them all registered.
void add_check_record(Unit *unit);

// ---- For the passes ----

// A new accCpuSite for an instruction.
LLVMValueRef site_add(const Unit *unit, LLVMValueRef instruction, gsize bytes, gsize alignment,
                      unsigned flags);
// A constant for a text.
LLVMValueRef site_text(const Unit *unit, const char *text);

// Copies and fills. They come first, while each is still one instruction.
void check_ranges(const Unit *unit, LLVMValueRef function);
// Where such a check has turned out to be of a local variable, replaces it by a cheaper one.
void drop_local_ranges(const Unit *unit, LLVMValueRef function);
// Loads, stores and atomic operations.
void check_accesses(const Unit *unit, LLVMValueRef function);
bool is_access_check(LLVMValueRef value);

// Whether `address` is in a local variable or in the kernel's arguments.
bool address_is_local(LLVMValueRef address);
// For such an address: builds a test of its bounds, and returns the address to use.
LLVMValueRef build_local_check(const Unit *unit, LLVMValueRef before, LLVMValueRef address,
                               LLVMValueRef bytes, unsigned flags);

void check_barriers(const Unit *unit, LLVMValueRef function);
void declare_shared_variables(const Unit *unit, LLVMValueRef function);
