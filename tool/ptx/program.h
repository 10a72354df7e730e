// Reads the template of one asm statement as PTX. The rewriter asks whether that succeeds, and the
// kernel compiler translates the result, so the two cannot disagree about what is known.
//
// A program is a list of steps over 64-bit registers. Most steps call a function of
// <acc/cpu/compiled/ptx/>, which has the instruction's meaning. Whatever else an operand needs,
// such as adding an offset or reading %laneid, is a step of its own.
#pragma once

#include <glib.h>
#include <stdbool.h>

#define PTX_ERROR (ptx_error_quark())
GQuark ptx_error_quark(void);

// No step has more inputs than this, or more outputs.
enum { PTX_MOST_VALUES = 16 };

typedef enum { PTX_NOTHING, PTX_REGISTER, PTX_CONSTANT, PTX_CARRY } PtxValueKind;

typedef struct {
  PtxValueKind kind;
  guint64 number; // A register's index, or a constant's bits.
} PtxValue;

typedef enum { PTX_CALL, PTX_BRANCH, PTX_EXIT } PtxStepKind;

typedef struct {
  PtxStepKind kind;
  PtxValue guard; // The step is skipped if this is a register whose lowest bit is 0.
  guint target;   // Of a branch: a step's index, or their number for the end.

  const char *function; // Of a call: its name after "accCpuPtx_".
  guint64 modifiers[2]; // A bit for each accPtxModifier.
  guint64 types;        // A byte for each accPtxType, with the first lowest.
  guint output_count, input_count;
  PtxValue outputs[PTX_MOST_VALUES], inputs[PTX_MOST_VALUES];
} PtxStep;

typedef struct {
  GArray *steps;        // Of PtxStep.
  guint register_count; // The first are the statement's operands: %0, %1 and so on.
} PtxProgram;

// An error's message names what is not known, as in "the instruction wgmma.fence is not known".
PtxProgram *ptx_program_read(const char *text, guint operand_count, GError **error);
void ptx_program_free(PtxProgram *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtxProgram, ptx_program_free)
