#include "reduction.h"

#include "operands/elements.h"

#include <math.h>

size_t reduction_element_bytes(accclDataType_t type) {
  switch (type) {
  case accclInt8:
  case accclUint8: return 1;
  case accclFloat16:
  case accclBfloat16: return 2;
  case accclInt32:
  case accclUint32:
  case accclFloat32: return 4;
  case accclInt64:
  case accclUint64:
  case accclFloat64: return 8;
  default: return 0;
  }
}

static double combine_reals(accclRedOp_t op, double a, double b) {
  switch (op) {
  case accclProd: return a * b;
  case accclMax: return fmax(a, b);
  case accclMin: return fmin(a, b);
  default: return a + b;
  }
}

// Each result is rounded once.
static void reduce_reals(accDataType type, accclRedOp_t op, const void *const *sources,
                         int source_count, size_t count, void *to) {
  for (int64_t i = 0; i < (int64_t)count; i++) {
    double total = (double)number_load(type, sources[0], i);
    for (int rank = 1; rank < source_count; rank++)
      total = combine_reals(op, total, (double)number_load(type, sources[rank], i));
    number_store(type, to, i, op == accclAvg ? total / source_count : total);
  }
}

// Sums and products wrap.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define REDUCE_INTEGERS(Integer, Widest)                                                           \
  for (size_t i = 0; i < count; i++) {                                                             \
    Integer total = ((const Integer *)sources[0])[i];                                              \
    for (int rank = 1; rank < source_count; rank++) {                                              \
      Integer next = ((const Integer *)sources[rank])[i];                                          \
      if (op == accclSum || op == accclAvg) __builtin_add_overflow(total, next, &total);           \
      if (op == accclProd) __builtin_mul_overflow(total, next, &total);                            \
      if ((op == accclMax && next > total) || (op == accclMin && next < total)) total = next;      \
    }                                                                                              \
    ((Integer *)to)[i] = (Integer)((Widest)total / (Widest)(op == accclAvg ? source_count : 1));   \
  }
// NOLINTEND(bugprone-macro-parentheses)

void reduction_combine(accclDataType_t type, accclRedOp_t op, const void *const *sources,
                       int source_count, size_t count, void *to) {
  switch (type) {
  case accclInt8: REDUCE_INTEGERS(int8_t, int64_t) break;
  case accclUint8: REDUCE_INTEGERS(uint8_t, uint64_t) break;
  case accclInt32: REDUCE_INTEGERS(int32_t, int64_t) break;
  case accclUint32: REDUCE_INTEGERS(uint32_t, uint64_t) break;
  case accclInt64: REDUCE_INTEGERS(int64_t, int64_t) break;
  case accclUint64: REDUCE_INTEGERS(uint64_t, uint64_t) break;
  case accclFloat16: reduce_reals(ACC_R_16F, op, sources, source_count, count, to); break;
  case accclBfloat16: reduce_reals(ACC_R_16BF, op, sources, source_count, count, to); break;
  case accclFloat32: reduce_reals(ACC_R_32F, op, sources, source_count, count, to); break;
  default: reduce_reals(ACC_R_64F, op, sources, source_count, count, to); break;
  }
}
