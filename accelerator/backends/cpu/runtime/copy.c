#include "copy.h"

#include "array.h"
#include "box.h"
#include "observer.h"
#include "stream.h"

#include <string.h>

typedef struct {
  Box to, from;
  struct accExtent extent; // In bytes.
  struct accMemcpy3DParms given;
  Form form;
} Copy;

static accError_t run_copy(const void *operands) {
  const Copy *copy = operands;
  if (observer && !observer->transfer(&copy->to, &copy->from, copy->extent, copy->given.kind))
    return accErrorInvalidValue;
  for (size_t z = 0; z < copy->extent.depth; ++z)
    for (size_t y = 0; y < copy->extent.height; ++y)
      memmove(box_row(&copy->to, y, z), box_row(&copy->from, y, z), copy->extent.width);
  return accSuccess;
}

// Whether the host must wait for the copy. As in CUDA, a synchronous copy waits unless both sides
// are on the device. An asynchronous one waits only if a side is pageable memory, which the program
// may reuse as soon as the call returns.
static bool copy_blocks(const Copy *copy) {
  if (copy->form == SYNCHRONOUS)
    return !box_is_on_device(&copy->to) || !box_is_on_device(&copy->from);
  return copy->to.memory == RESOURCE_NONE || copy->from.memory == RESOURCE_NONE;
}

bool copy_is_only_staged(const accCpuCommand *command) {
  const Copy *copy = command->operands;
  return command->run == run_copy && copy->form == ASYNCHRONOUS && box_is_on_device(&copy->to);
}

// If one side of a copy is an array, describes it as pitched memory in `*memory`, and sets
// `*element_bytes`.
static accError_t open_array(accArray_t array, struct accPos at, struct accExtent extent,
                             struct accPitchedPtr *memory, size_t *element_bytes) {
  if (!array) return accSuccess;
  REQUIRE(!memory->ptr, accErrorInvalidValue);
  TRY(array_check(array));
  REQUIRE(array_holds(array, at, extent), accErrorInvalidValue);
  REQUIRE(!*element_bytes || *element_bytes == array->element_bytes, accErrorInvalidValue);
  *element_bytes = array->element_bytes;
  *memory = array_memory(array);
  return accSuccess;
}

static accError_t submit_copy(const struct accMemcpy3DParms *given, Form form, accStream_t stream) {
  TRY(stream_check(stream));
  REQUIRE(given, accErrorInvalidValue);
  REQUIRE((unsigned)given->kind <= accMemcpyDefault, accErrorInvalidMemcpyDirection);
  struct accMemcpy3DParms plain = *given;
  struct accExtent extent = given->extent;
  size_t element_bytes = 0;
  TRY(open_array(given->srcArray, given->srcPos, extent, &plain.srcPtr, &element_bytes));
  TRY(open_array(given->dstArray, given->dstPos, extent, &plain.dstPtr, &element_bytes));
  // With an array, the width and both positions are in its elements. CUDA documents bytes for a
  // position in plain memory, but does the same.
  if (element_bytes) {
    extent.width *= element_bytes;
    REQUIRE(!__builtin_mul_overflow(plain.srcPos.x, element_bytes, &plain.srcPos.x) &&
                !__builtin_mul_overflow(plain.dstPos.x, element_bytes, &plain.dstPos.x),
            accErrorInvalidValue);
  }
  if (extent_is_empty(extent)) return accSuccess;
  bool is_one_row = extent.height == 1 && extent.depth == 1;
  REQUIRE(is_one_row || (extent.width <= plain.dstPtr.pitch && extent.width <= plain.srcPtr.pitch),
          accErrorInvalidPitchValue);
  Copy work = {.extent = extent, .given = *given, .form = form};
  REQUIRE(box_locate(plain.dstPtr, plain.dstPos, extent, &work.to) &&
              box_locate(plain.srcPtr, plain.srcPos, extent, &work.from),
          accErrorInvalidValue);
  accCpuCommand command = {.kind = accCpuCommandCopy,
                           .blocking = copy_blocks(&work),
                           .stream = stream,
                           .run = run_copy,
                           OPERANDS(work)};
  return error_record(accCpuSubmit(&command));
}

bool copy_is_live(const accCpuCommand *command) {
  const Copy *copy = command->operands;
  return command->run != run_copy || (box_is_live(&copy->to) && box_is_live(&copy->from));
}

struct accMemcpy3DParms copy_describe(const accCpuCommand *command) {
  return ((const Copy *)command->operands)->given;
}

static accError_t submit_rows(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                              size_t width, size_t height, enum accMemcpyKind kind, Form form,
                              accStream_t stream) {
  struct accMemcpy3DParms copy = {.dstPtr = {to, to_pitch, width, height},
                                  .srcPtr = {(void *)from, from_pitch, width, height},
                                  .extent = {width, height, 1},
                                  .kind = kind};
  return submit_copy(&copy, form, stream);
}

accError_t accMemcpy3DAsync(const struct accMemcpy3DParms *copy, accStream_t stream) {
  return submit_copy(copy, ASYNCHRONOUS, stream);
}

accError_t accMemcpy2DAsync(void *to, size_t toPitch, const void *from, size_t fromPitch,
                            size_t width, size_t height, enum accMemcpyKind kind,
                            accStream_t stream) {
  return submit_rows(to, toPitch, from, fromPitch, width, height, kind, ASYNCHRONOUS, stream);
}

accError_t accMemcpyAsync(void *to, const void *from, size_t bytes, enum accMemcpyKind kind,
                          accStream_t stream) {
  return accMemcpy2DAsync(to, bytes, from, bytes, bytes, 1, kind, stream);
}

accError_t accMemcpy3D(const struct accMemcpy3DParms *copy) {
  return submit_copy(copy, SYNCHRONOUS, NULL);
}

accError_t accMemcpy2D(void *to, size_t toPitch, const void *from, size_t fromPitch, size_t width,
                       size_t height, enum accMemcpyKind kind) {
  return submit_rows(to, toPitch, from, fromPitch, width, height, kind, SYNCHRONOUS, NULL);
}

accError_t accMemcpy(void *to, const void *from, size_t bytes, enum accMemcpyKind kind) {
  return accMemcpy2D(to, bytes, from, bytes, bytes, 1, kind);
}

// ---- Copies between devices ----

accError_t accMemcpy3DPeerAsync(const struct accMemcpy3DPeerParms *copy, accStream_t stream) {
  REQUIRE(copy, accErrorInvalidValue);
  TRY(device_check(copy->srcDevice));
  TRY(device_check(copy->dstDevice));
  struct accMemcpy3DParms plain = {copy->srcArray, copy->srcPos,           copy->srcPtr,
                                   copy->dstArray, copy->dstPos,           copy->dstPtr,
                                   copy->extent,   accMemcpyDeviceToDevice};
  return accMemcpy3DAsync(&plain, stream);
}

accError_t accMemcpyPeerAsync(void *to, int toDevice, const void *from, int fromDevice,
                              size_t bytes, accStream_t stream) {
  TRY(device_check(toDevice));
  TRY(device_check(fromDevice));
  return accMemcpyAsync(to, from, bytes, accMemcpyDeviceToDevice, stream);
}

accError_t accMemcpy3DPeer(const struct accMemcpy3DPeerParms *copy) {
  return accMemcpy3DPeerAsync(copy, NULL);
}

accError_t accMemcpyPeer(void *to, int toDevice, const void *from, int fromDevice, size_t bytes) {
  return accMemcpyPeerAsync(to, toDevice, from, fromDevice, bytes, NULL);
}
