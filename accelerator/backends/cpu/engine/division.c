// Of the usual processors only x86 traps. Its div and idiv are prefixes, the opcode F6 or F7, and
// an operand; they leave the quotient in rax and the remainder in rdx, or both in ax for bytes.
#include "division.h"

#include <stdint.h>

#ifdef __x86_64__

enum { DIVIDE_BYTE = 0xf6, DIVIDE = 0xf7, SIZE_16 = 0x66, REX = 0x40, REX_64 = 0x48 };

static bool is_prefix(uint8_t byte) {
  bool segment = (byte & 0xe7) == 0x26, fs_gs_or_size = (byte & 0xfc) == 0x64;
  return segment || fs_gs_or_size || (byte & 0xf0) == REX;
}

// The ModRM byte, with the index byte and the displacement that it calls for.
static int operand_length(const uint8_t *operand) {
  int mode = operand[0] >> 6, base = operand[0] & 7, length = 1;
  if (mode == 3) return length;
  if (base == 4) base = operand[length++] & 7;
  if (mode == 1) return length + 1;
  return mode == 2 || base == 5 ? length + 4 : length;
}

bool division_skip(ucontext_t *context) {
  greg_t *registers = context->uc_mcontext.gregs;
  const uint8_t *code = (const uint8_t *)registers[REG_RIP];
  greg_t ones = UINT32_MAX;
  for (; is_prefix(*code); code++) {
    if (*code == SIZE_16) ones = UINT16_MAX;
    if ((*code & 0xf8) == REX_64) ones = -1;
  }
  if (*code != DIVIDE && *code != DIVIDE_BYTE) return false;
  registers[REG_RAX] |= *code == DIVIDE ? ones : UINT16_MAX;
  if (*code == DIVIDE) registers[REG_RDX] |= ones;
  if (*code == DIVIDE && ones == UINT32_MAX) registers[REG_RAX] = registers[REG_RDX] = ones;
  registers[REG_RIP] = (greg_t)(code + 1 + operand_length(code + 1));
  return true;
}

#else

bool division_skip(ucontext_t *context) {
  (void)context;
  return false;
}

#endif
