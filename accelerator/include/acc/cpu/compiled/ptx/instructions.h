// What each PTX instruction does, for the kernel compiler's device pass. tool/ptx/forms.c says
// which function an instruction has, and with which modifiers, types and operands it may be called.
#ifndef ACC_CPU_COMPILED_PTX_INSTRUCTIONS_H
#define ACC_CPU_COMPILED_PTX_INSTRUCTIONS_H

#include <acc/cpu/kernel.h>
#include <acc/neutral/float16/format.h>
#include <acc/neutral/matrix/product.h>
#include <acc/neutral/small_floats/format.h>

// A debugger steps over a statement as a whole.
#pragma clang attribute push(__attribute__((__nodebug__)), apply_to = hasType(functionType))
#include <acc/cpu/compiled/ptx/bits.h>
#include <acc/cpu/compiled/ptx/comparisons.h>
#include <acc/cpu/compiled/ptx/conversions.h>
#include <acc/cpu/compiled/ptx/integers.h>
#include <acc/cpu/compiled/ptx/matrices.h>
#include <acc/cpu/compiled/ptx/memory.h>
#include <acc/cpu/compiled/ptx/reals.h>
#include <acc/cpu/compiled/ptx/threads.h>
#include <acc/cpu/compiled/ptx/video.h>
#pragma clang attribute pop

#endif
