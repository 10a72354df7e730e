// A template library may put hundreds of kernels into one source, each unrolled to thousands of
// instructions. Compiled in the usual way, one such source takes many minutes, and a project has a
// hundred of them. So a source that is "bulky" is compiled for the time that compiling takes:
//
//   - `#pragma unroll` unrolls only small loops;
//   - a long PTX statement, such as `mma`, is a call;
//   - a kernel with a barrier or a warp call runs on fibers.
//
// A kernel with no data race gives the same results.
#include "compiler/device/device.h"
#include "compiler/device/ptx_statement.h"

#include <llvm-c/Support.h>

enum {
  // The IR is not yet optimised, so a loop's bounds are not known.
  ASSUMED_UNROLLING = 4,
  // In instructions, after inlining and unrolling.
  BULKY_SOURCE = 1000000,
  LONG_STATEMENT = 200,
};

static bool is_unrolling_hint(LLVMValueRef node) {
  if (!node || !LLVMIsAMDNode(node) || LLVMGetNumOperands(node) == 0) return false;
  LLVMValueRef first = LLVMGetOperand(node, 0);
  unsigned length = 0;
  const char *text = first ? LLVMGetMDString(first, &length) : NULL;
  g_autofree char *name = g_strndup(text, length);
  return name && g_str_has_prefix(name, "llvm.loop.unroll.") && !g_str_has_suffix(name, "disable");
}

// Clang puts a loop's pragmas on the branch that closes it.
static bool asks_for_unrolling(const Loop *loop) {
  unsigned kind = LLVMGetMDKindIDInContext(ir_context(), "llvm.loop", sizeof "llvm.loop" - 1);
  EACH_OF (Block *, latch, loop->header->predecessors) {
    LLVMValueRef hints = LLVMGetMetadata(block_terminator(latch), kind);
    for (int i = 0; hints && loop_contains(loop, latch) && i < LLVMGetNumOperands(hints); i++)
      if (is_unrolling_hint(LLVMGetOperand(hints, i))) return true;
  }
  return false;
}

static double copies_of(const Block *block) {
  double copies = 1;
  for (const Loop *loop = block ? block->loop : NULL; loop; loop = loop->parent)
    if (asks_for_unrolling(loop)) copies *= ASSUMED_UNROLLING;
  return copies;
}

// About how many instructions the function has, with its calls inlined and its loops unrolled.
// `sizes` has a double for each function so far, which also ends recursion.
static double size_of(GHashTable *sizes, LLVMValueRef function) {
  double *size = g_hash_table_lookup(sizes, function);
  if (size) return *size;
  size = g_new0(double, 1);
  g_hash_table_insert(sizes, function, size);
  if (LLVMIsDeclaration(function) || function_converts_half(function)) return 0;
  g_autoptr(Flow) flow = flow_new(function);
  double sum = 0;
  EACH_BLOCK (block, function) {
    double copies = flow ? copies_of(flow_block_of(flow, LLVMGetFirstInstruction(block))) : 1;
    EACH_IN_BLOCK (instruction, block)
      sum += copies * (1 + (ir_callee(instruction) ? size_of(sizes, ir_callee(instruction)) : 0));
  }
  return *size = sum;
}

void plan_for_bulk(Unit *unit) {
  g_autoptr(GHashTable) sizes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  double total = 0;
  EACH_OF (Kernel *, kernel, unit->kernels) total += size_of(sizes, kernel->thread);
  unit->is_bulky = total > BULKY_SOURCE;
  if (!unit->is_bulky) return;

  const char *const options[] = {"compile-kernels", "-pragma-unroll-threshold=100"};
  LLVMParseCommandLineOptions(G_N_ELEMENTS(options), options, NULL);
  EACH_FUNCTION (function, unit->device) {
    if (!g_str_has_prefix(ir_name(function), PTX_STATEMENT_NAME) ||
        size_of(sizes, function) < LONG_STATEMENT)
      continue;
    ir_remove_attribute(function, "alwaysinline");
    ir_add_attribute(function, "noinline");
  }
}
