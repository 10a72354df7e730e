// Turns one asm statement's PTX into a function.
#pragma once

#include "compiler/ir/unit.h"
#include "ptx/program.h"

#define PTX_FUNCTION_PREFIX "accCpuPtx_"
#define PTX_STATEMENT_NAME "ptx.statement"
// What outlasts a statement has a stand-in, until the statement has been inlined.
#define PTX_CARRY_STAND_IN SHARED_NAME "ptx.carry"
#define PTX_EXIT_STAND_IN SHARED_NAME "ptx.exit"

// The assembly that `instruction` runs, or NULL. An empty statement has none.
LLVMValueRef ptx_assembly_of(LLVMValueRef instruction);

// A new function of the assembly's own type, or NULL with the reason.
LLVMValueRef ptx_statement_build(const Unit *unit, LLVMValueRef assembly, GError **error);
