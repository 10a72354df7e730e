// The calls at which a thread may wait for others. See <acc/cpu/compiled/library.h>.
#pragma once

#include "compiler/ir/unit.h"

// The compiler's own: a place with no wait.
#define CUT_FUNCTION "acc.cut"

// Whether `instruction` is such a call. `kind` may be NULL.
bool wait_find(LLVMValueRef instruction, accCpuWaitKind *kind);

// Has the lanes of a warp come together before `instruction`.
void wait_add_converge(LLVMValueRef instruction);
