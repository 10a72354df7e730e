// Any text, read as an asm statement's PTX. The kernel compiler trusts each index in the result.
// Sources: tool/ptx/*.c
#include <stdint.h>
#include <stdlib.h>

#include "ptx/program.h"

enum { OPERAND_COUNT = 20 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_value(const PtxProgram *program, PtxValue value) {
  if (value.kind == PTX_REGISTER && value.number >= program->register_count) abort();
}

static void check_step(const PtxProgram *program, const PtxStep *step) {
  if (step->input_count > PTX_MOST_VALUES || step->output_count > PTX_MOST_VALUES ||
      step->target > program->steps->len || !step->function)
    abort();
  check_value(program, step->guard);
  for (guint i = 0; i < step->input_count; i++) {
    if (step->inputs[i].kind == PTX_NOTHING) abort();
    check_value(program, step->inputs[i]);
  }
  for (guint i = 0; i < step->output_count; i++) {
    if (step->outputs[i].kind == PTX_CONSTANT) abort();
    check_value(program, step->outputs[i]);
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_strndup((const char *)data, size);
  g_autoptr(GError) error = NULL;
  g_autoptr(PtxProgram) program = ptx_program_read(text, OPERAND_COUNT, &error);
  if (!program == !error || (error && !g_utf8_validate(error->message, -1, NULL))) abort();
  for (guint i = 0; program && i < program->steps->len; i++)
    check_step(program, &g_array_index(program->steps, PtxStep, i));
  return 0;
}
