// Reads machine instructions, through LLVM.
#pragma once

#include <glib.h>

typedef struct Disassembler Disassembler;

// `machine` is ELF's number for it. NULL for one that is not known here.
Disassembler *disassembler_new(guint machine);
void disassembler_free(Disassembler *disassembler);

// The size of the instruction at `offset`, or 1 for a byte that starts none. `text` may be NULL,
// and otherwise gets the instruction, which the caller frees.
gsize disassembler_read(Disassembler *disassembler, const guint8 *code, gsize size, gsize offset,
                        char **text);
