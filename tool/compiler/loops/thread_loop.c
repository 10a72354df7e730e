// A place's function is this:
//
//   copy the scalars
//   for each row
//     for each part of it in which each guard has one value
//       for each x: next = step(place, ...)
//   store the scalars, and return next
#include "compiler/device/device.h"
#include "compiler/loops/body.h"

#include <llvm-c/DebugInfo.h>
#include <llvm-c/IRReader.h>
#include <string.h>

typedef struct {
  const Body *body;
  const Region *region;
  LLVMBuilderRef builder;
  LLVMValueRef function, next_place, rank_of_row;
  LLVMValueRef rows_are_whole; // True if no guard splits a row of this block.
  GPtrArray *written;          // Of Kept.
  LLVMValueRef arguments[STEP_PARAMETER_COUNT];
} Writer;

// ---- Telling LLVM that the threads are independent ----

static LLVMMetadataRef node_of(LLVMMetadataRef *items, size_t count) {
  return LLVMMDNodeInContext2(ir_context(), items, count);
}

static LLVMMetadataRef property(const char *name, LLVMMetadataRef value) {
  LLVMMetadataRef items[] = {LLVMMDStringInContext2(ir_context(), name, strlen(name)), value};
  return node_of(items, value ? 2 : 1);
}

// It must be a distinct node, which the C API can make only by parsing one.
static LLVMMetadataRef access_group(void) {
  static const char text[] = "!group = !{!0}\n!0 = distinct !{}\n";
  static LLVMValueRef group;
  if (!group) {
    LLVMMemoryBufferRef buffer =
        LLVMCreateMemoryBufferWithMemoryRange(text, strlen(text), "", true);
    LLVMModuleRef module = NULL;
    LLVMParseIRInContext2(ir_context(), buffer, &module, NULL);
    LLVMGetNamedMetadataOperands(module, "group", &group);
    LLVMDisposeModule(module);
    LLVMDisposeMemoryBuffer(buffer);
  }
  return LLVMValueAsMetadata(group);
}

// Rows are short, so a vector loop that is unrolled would often not be entered.
static void describe_loop(LLVMValueRef back_edge, bool has_short_vectors) {
  enum { SHORT_VECTOR = 8, LLVM_CHOOSES = 0 };
  LLVMValueRef width = ir_int32(has_short_vectors ? SHORT_VECTOR : LLVM_CHOOSES);
  LLVMMetadataRef self = LLVMTemporaryMDNode(ir_context(), NULL, 0);
  LLVMMetadataRef items[] = {
      self, property("llvm.loop.parallel_accesses", access_group()),
      property("llvm.loop.vectorize.width", LLVMValueAsMetadata(width)),
      property("llvm.loop.interleave.count", LLVMValueAsMetadata(ir_int32(1)))};
  LLVMMetadataRef node = node_of(items, G_N_ELEMENTS(items));
  LLVMMetadataReplaceAllUsesWith(self, node);
  ir_set_metadata(back_edge, "llvm.loop", node);
}

// Threads that do not wait for each other may run in any order. But they would share a local
// variable that is still on the stack.
static bool may_overlap(const Body *body, const Region *region) {
  EACH_OF (Block *, block, region->blocks)
    EACH_IN_BLOCK (instruction, block->ref)
      if (ir_is(instruction, LLVMAlloca) || g_hash_table_contains(body->ordered, instruction))
        return false;
  return true;
}

// ---- Reading the frame ----

static LLVMValueRef load_field(const Writer *writer, LLVMTypeRef type, LLVMValueRef record,
                               gsize offset) {
  LLVMValueRef address = ir_build_offset(writer->builder, record, ir_int64((gint64)offset));
  return LLVMBuildLoad2(writer->builder, type, address, "");
}

static LLVMValueRef load_count(const Writer *writer, LLVMValueRef record, gsize offset,
                               gint64 least, gint64 most) {
  LLVMValueRef count = load_field(writer, ir_int_type(32), record, offset);
  LLVMMetadataRef range[] = {LLVMValueAsMetadata(ir_int32(least)),
                             LLVMValueAsMetadata(ir_int32(most + 1))};
  ir_set_metadata(count, "range", node_of(range, 2));
  return count;
}

// LLVM may then load from its `bytes` early, or for threads that would not have.
static LLVMValueRef load_pointer(const Writer *writer, gsize offset, gsize bytes) {
  LLVMValueRef pointer =
      load_field(writer, ir_pointer_type(), writer->arguments[STEP_FRAME], offset);
  LLVMMetadataRef size = LLVMValueAsMetadata(ir_int64((gint64)bytes));
  LLVMMetadataRef alignment = LLVMValueAsMetadata(ir_int64(128));
  if (bytes) ir_set_metadata(pointer, "dereferenceable", node_of(&size, 1));
  ir_set_metadata(pointer, "align", node_of(&alignment, 1));
  return pointer;
}

static void read_frame(Writer *writer) {
  const Body *body = writer->body;
  LLVMValueRef *arguments = writer->arguments, frame = LLVMGetParam(writer->function, 0);
  arguments[STEP_PLACE] = ir_int32(writer->region->place);
  for (StepParameter i = STEP_GUARD; i <= STEP_LAST_GUARD; i++)
    arguments[i] = LLVMConstNull(ir_int_type(1));
  arguments[STEP_FRAME] = frame;
  arguments[STEP_ARGUMENTS] =
      load_pointer(writer, offsetof(accCpuFrame, arguments), body->kernel->argument_bytes);
  arguments[STEP_STATIC_SHARED] =
      load_pointer(writer, offsetof(accCpuFrame, staticShared), body->unit->shared_bytes);
  arguments[STEP_DYNAMIC_SHARED] = load_pointer(writer, offsetof(accCpuFrame, dynamicShared), 0);
  arguments[STEP_SLOTS] = load_pointer(writer, offsetof(accCpuFrame, slots), 0);
  LLVMValueRef stride =
      load_field(writer, ir_int_type(32), frame, offsetof(accCpuFrame, slotStride));
  arguments[STEP_SLOT_STRIDE] = LLVMBuildZExt(writer->builder, stride, ir_int_type(64), "");
  for (gsize axis = 0; axis < 3; axis++) {
    gsize at = axis * sizeof(unsigned);
    LLVMValueRef *index = &arguments[STEP_BLOCK_INDEX + axis];
    index[0] = load_count(writer, frame, offsetof(accCpuFrame, blockIndex) + at, 0, G_MAXINT32 - 1);
    index[3] =
        load_count(writer, frame, offsetof(accCpuFrame, blockShape) + at, 1, accCpuMostThreads);
    index[6] = load_count(writer, frame, offsetof(accCpuFrame, gridShape) + at, 1, G_MAXINT32);
  }
}

// The step sees private copies, which become registers. So no store of a kernel's can seem to
// change them, and a region's later threads do not read what its first one wrote.
static void copy_scalars(const Writer *writer, LLVMValueRef to, LLVMValueRef from,
                         const GPtrArray *chosen) {
  EACH_OF (Kept *, kept, chosen) {
    if (!kept->has_scalar) continue;
    LLVMValueRef value = load_field(writer, kept->type, from, kept->scalar);
    LLVMBuildStore(writer->builder, value,
                   ir_build_offset(writer->builder, to, ir_int64((gint64)kept->scalar)));
  }
}

// Those that the region may compute anew, or bring to a place.
static GPtrArray *scalars_written(const Body *body, const Region *region) {
  GPtrArray *written = g_ptr_array_new();
  g_autoptr(GHashTable) candidates = g_hash_table_new(NULL, NULL);
  EACH_OF (Block *, block, region->blocks) {
    const Region *next = region_after(body, block);
    for (guint i = 0; next && i < next->kept->len; i++) {
      Kept *kept = next->kept->pdata[i];
      if (kept->has_scalar && g_hash_table_add(candidates, kept)) g_ptr_array_add(written, kept);
    }
  }
  return written;
}

// ---- The loops ----

// Starts a loop whose body runs at least once, and returns its counter.
static LLVMValueRef begin_loop(const Writer *writer, LLVMValueRef first) {
  LLVMBasicBlockRef before = LLVMGetInsertBlock(writer->builder);
  LLVMBasicBlockRef header = ir_add_block(writer->function);
  LLVMBuildBr(writer->builder, header);
  LLVMPositionBuilderAtEnd(writer->builder, header);
  LLVMValueRef counter = LLVMBuildPhi(writer->builder, ir_int_type(32), "");
  LLVMAddIncoming(counter, &first, &before, 1);
  return counter;
}

static LLVMValueRef build_sum(const Writer *writer, LLVMValueRef a, LLVMValueRef b) {
  LLVMValueRef sum = LLVMBuildNUWAdd(writer->builder, a, b, "");
  LLVMSetNSW(sum, true);
  return sum;
}

// Returns the branch that closes the loop.
static LLVMValueRef end_loop(const Writer *writer, LLVMValueRef counter, LLVMValueRef increment,
                             LLVMValueRef end) {
  LLVMBasicBlockRef latch = LLVMGetInsertBlock(writer->builder);
  LLVMBasicBlockRef after = ir_add_block(writer->function);
  LLVMValueRef next = build_sum(writer, counter, increment);
  LLVMAddIncoming(counter, &next, &latch, 1);
  LLVMValueRef goes_on = LLVMBuildICmp(writer->builder, LLVMIntULT, next, end, "");
  LLVMValueRef branch =
      LLVMBuildCondBr(writer->builder, goes_on, LLVMGetInstructionParent(counter), after);
  LLVMPositionBuilderAtEnd(writer->builder, after);
  return branch;
}

static void set_thread(Writer *writer, LLVMValueRef x) {
  writer->arguments[STEP_X] = x;
  writer->arguments[STEP_RANK] = build_sum(writer, writer->rank_of_row, x);
}

static void write_threads(Writer *writer, LLVMValueRef first, LLVMValueRef end) {
  LLVMValueRef *arguments = writer->arguments, x = begin_loop(writer, first);
  set_thread(writer, x);
  // All will write the same. So none needs what the one before it left, which LLVM cannot
  // vectorise.
  if (writer->region->is_direct)
    copy_scalars(writer, arguments[STEP_SCALARS_OUT], arguments[STEP_SCALARS_IN], writer->written);
  LLVMValueRef place = ir_build_forwarding_call(writer->builder, writer->body->step, arguments);
  LLVMValueRef note = writer->region->is_direct
                          ? writer->next_place
                          : frame_element(writer->builder, arguments[STEP_FRAME],
                                          offsetof(accCpuFrame, places), arguments[STEP_RANK]);
  LLVMValueRef store = LLVMBuildStore(writer->builder, place, note);
  describe_loop(end_loop(writer, x, ir_int32(1), end),
                region_wants_short_vectors(writer->body, writer->region));
  if (!may_overlap(writer->body, writer->region)) return;
  ir_set_metadata(place, "llvm.access.group", access_group());
  ir_set_metadata(store, "llvm.access.group", access_group());
}

// Most blocks have no edge of the data in them, which is cheaper to find out once than for each
// row.
static LLVMValueRef build_rows_are_whole(Writer *writer) {
  LLVMValueRef *arguments = writer->arguments, width = arguments[STEP_BLOCK_INDEX + 3],
               count = width;
  if (!LLVMGetFirstUse(body_parameter(writer->body, STEP_Y)) ||
      !guards_split_rows_alike(writer->body, writer->region))
    return LLVMConstNull(ir_int_type(1));
  arguments[STEP_RANK] = arguments[STEP_X] = arguments[STEP_Y] = arguments[STEP_Z] = ir_int32(0);
  guards_build(writer->body, writer->region, writer->builder, arguments, &count);
  return LLVMBuildICmp(writer->builder, LLVMIntEQ, count, width, "");
}

// Sets the guards' values, and returns for how many of the `left` threads they hold.
static LLVMValueRef build_part(Writer *writer, LLVMValueRef left) {
  LLVMBuilderRef builder = writer->builder;
  LLVMBasicBlockRef ways[] = {LLVMGetInsertBlock(builder), ir_add_block(writer->function)};
  LLVMBasicBlockRef after = ir_add_block(writer->function);
  LLVMValueRef counts[] = {left, left};
  LLVMBuildCondBr(builder, writer->rows_are_whole, after, ways[1]);
  LLVMPositionBuilderAtEnd(builder, ways[1]);
  guards_build(writer->body, writer->region, builder, writer->arguments, &counts[1]);
  LLVMBuildBr(builder, after);
  LLVMPositionBuilderAtEnd(builder, after);
  LLVMValueRef count = LLVMBuildPhi(builder, ir_int_type(32), "");
  LLVMAddIncoming(count, counts, ways, 2);
  guards_build(writer->body, writer->region, builder, writer->arguments, &left);
  return count;
}

static void write_parts(Writer *writer, LLVMValueRef first, LLVMValueRef end) {
  LLVMBuilderRef builder = writer->builder;
  LLVMValueRef start = begin_loop(writer, first);
  set_thread(writer, start);
  LLVMValueRef count = build_part(writer, LLVMBuildSub(builder, end, start, ""));
  LLVMValueRef part_end = build_sum(writer, start, count);
  LLVMBasicBlockRef ways[] = {ir_add_block(writer->function), ir_add_block(writer->function)};
  LLVMBasicBlockRef after = ir_add_block(writer->function);
  LLVMBuildCondBr(builder, writer->arguments[STEP_GUARD], ways[true], ways[false]);
  for (int value = false; value <= true; value++) {
    LLVMPositionBuilderAtEnd(builder, ways[value]);
    writer->arguments[STEP_GUARD] = LLVMConstInt(ir_int_type(1), value, false);
    write_threads(writer, start, part_end);
    LLVMBuildBr(builder, after);
  }
  LLVMPositionBuilderAtEnd(builder, after);
  end_loop(writer, start, count, end);
}

static void write_rows(Writer *writer) {
  LLVMValueRef frame = writer->arguments[STEP_FRAME];
  LLVMValueRef rows = load_field(writer, ir_pointer_type(), frame, offsetof(accCpuFrame, rows));
  LLVMValueRef count =
      load_count(writer, frame, offsetof(accCpuFrame, rowCount), 1, accCpuMostThreads);
  if (writer->region->guards->len) writer->rows_are_whole = build_rows_are_whole(writer);
  LLVMValueRef index = begin_loop(writer, ir_int32(0));
  LLVMValueRef row = LLVMBuildInBoundsGEP2(
      writer->builder, LLVMArrayType2(ir_int_type(8), sizeof(accCpuRow)), rows, &index, 1, "");
  const gint64 last = accCpuMostThreads - 1;
  LLVMValueRef first = load_count(writer, row, offsetof(accCpuRow, firstX), 0, last);
  LLVMValueRef end = load_count(writer, row, offsetof(accCpuRow, endX), 1, last + 1);
  writer->arguments[STEP_Y] = load_count(writer, row, offsetof(accCpuRow, y), 0, last);
  writer->arguments[STEP_Z] = load_count(writer, row, offsetof(accCpuRow, z), 0, last);
  writer->rank_of_row = load_count(writer, row, offsetof(accCpuRow, rankOfRow), 0, last);
  if (writer->region->guards->len)
    write_parts(writer, first, end);
  else
    write_threads(writer, first, end);
  end_loop(writer, index, ir_int32(1), count);
}

static LLVMValueRef add_function(const Body *body, const Region *region) {
  LLVMTypeRef pointer = ir_pointer_type();
  g_autofree char *kind = g_strdup_printf("place%u", region->place);
  g_autofree char *name = unit_shared_name(kind, body->kernel->symbol);
  LLVMValueRef function = LLVMAddFunction(body->unit->device, name,
                                          LLVMFunctionType(ir_int_type(32), &pointer, 1, false));
  retarget_function(body->unit, function);
  ir_set_string_attribute(function, "target-cpu", "x86-64-v3");
  // Or LLVM takes a gather to cost more than any vector could save.
  ir_set_string_attribute(function, "target-features", "+fast-gather");
  ir_add_attribute(function, "nounwind");
  ir_add_attribute(function, "mustprogress");
  LLVMAddAttributeAtIndex(function, 1, ir_attribute("noalias", 0));
  LLVMAddAttributeAtIndex(function, 1, ir_attribute("dereferenceable", sizeof(accCpuFrame)));
  return function;
}

LLVMValueRef thread_loop_add(const Body *body, const Region *region) {
  LLVMValueRef function = add_function(body, region);
  g_auto(LLVMBuilderRef) builder = unit_begin_function(body->unit, function, body->kernel);
  Writer writer = {.body = body, .region = region, .builder = builder, .function = function};
  LLVMTypeRef room = LLVMArrayType2(ir_int_type(8), body->kernel->scalar_bytes);
  LLVMValueRef in = writer.arguments[STEP_SCALARS_IN] = LLVMBuildAlloca(builder, room, "");
  LLVMValueRef out = writer.arguments[STEP_SCALARS_OUT] = LLVMBuildAlloca(builder, room, "");
  LLVMSetAlignment(in, 128);
  LLVMSetAlignment(out, 128);
  writer.next_place = LLVMBuildAlloca(builder, ir_int_type(32), "");
  LLVMBuildStore(builder, ir_int32(accCpuDiverged), writer.next_place);

  read_frame(&writer);
  LLVMValueRef scalars = load_pointer(&writer, offsetof(accCpuFrame, scalars), 0);
  g_autoptr(GPtrArray) written = writer.written = scalars_written(body, region);
  copy_scalars(&writer, in, scalars, region->kept);
  copy_scalars(&writer, in, scalars, written);
  copy_scalars(&writer, out, scalars, written);
  write_rows(&writer);
  copy_scalars(&writer, scalars, out, written);
  LLVMBuildRet(builder, LLVMBuildLoad2(builder, ir_int_type(32), writer.next_place, ""));
  return function;
}
