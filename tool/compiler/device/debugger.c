// A debugger knows libacc_cpu's indices only by their symbols. So in a debug build each device
// function gets local copies with CUDA's names, as in `break file.cu:42 if threadIdx.x == 37`.
#include "compiler/device/device.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

static LLVMMetadataRef describe_index_type(LLVMDIBuilderRef debug) {
  enum { DW_ATE_UNSIGNED = 8, BITS = 32, AXES = 3 };
  LLVMMetadataRef axes[AXES];
  LLVMMetadataRef number = LLVMDIBuilderCreateBasicType(
      debug, "unsigned int", strlen("unsigned int"), BITS, DW_ATE_UNSIGNED, 0);
  for (gsize axis = 0; axis < AXES; axis++)
    axes[axis] = LLVMDIBuilderCreateMemberType(debug, NULL, &"xyz"[axis], 1, NULL, 0, BITS, 0,
                                               axis * BITS, 0, number);
  return LLVMDIBuilderCreateStructType(debug, NULL, "", 0, NULL, 0, (gsize)AXES * BITS, 0, 0, NULL,
                                       axes, AXES, 0, NULL, "", 0);
}

void show_indices(Unit *unit, LLVMValueRef function) {
  static const char *const names[INDEX_COUNT] = {"threadIdx", "blockIdx", "blockDim", "gridDim"};
  LLVMMetadataRef scope = LLVMGetSubprogram(function);
  // The compiler's own functions have only lines.
  if (!scope || !unit->debug_builder || g_str_has_prefix(ir_name(function), SHARED_NAME)) return;
  LLVMDIBuilderRef debug = unit->debug_builder;
  LLVMMetadataRef type = describe_index_type(debug);
  LLVMMetadataRef location = ir_location_without_line(function);
  LLVMValueRef first = LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function));
  g_auto(LLVMBuilderRef) builder = ir_builder_before(first);
  LLVMSetCurrentDebugLocation2(builder, NULL);
  for (int index = 0; index < INDEX_COUNT; index++) {
    LLVMTypeRef stored = LLVMArrayType2(ir_int_type(32), 3);
    LLVMValueRef copy = LLVMBuildAlloca(builder, stored, "");
    LLVMBuildStore(builder,
                   LLVMBuildLoad2(builder, stored, index_address(unit, builder, index), ""), copy);
    LLVMMetadataRef variable =
        LLVMDIBuilderCreateAutoVariable(debug, scope, names[index], strlen(names[index]), NULL, 0,
                                        type, false, LLVMDIFlagArtificial, 0);
    LLVMDIBuilderInsertDeclareRecordBefore(
        debug, copy, variable, LLVMDIBuilderCreateExpression(debug, NULL, 0), location, first);
  }
}
