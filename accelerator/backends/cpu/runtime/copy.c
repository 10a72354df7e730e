// Every copy and fill is a box of rows, checked against the allocation that it lies in.
//
// An address that we did not allocate is accepted on either side, whatever the direction: it may be
// a __device__ variable, or memory of Thrust's host back end.
#include "registry.h"
#include "stream.h"

#include <string.h>

// One side of a copy or fill.
typedef struct {
  char *start;
  size_t pitch;
  size_t slice;        // Bytes from one slice to the next.
  ResourceKind memory; // RESOURCE_NONE if it is not known, as the host's pageable memory is not.
} Box;

// Whether a function has Async in its name.
typedef enum { SYNCHRONOUS, ASYNCHRONOUS } Form;

// The operands of the two commands.
typedef struct {
  Box to, from;
  struct accExtent extent;
  enum accMemcpyKind kind;
} Copy;

typedef struct {
  Box to;
  struct accExtent extent;
  int value;
} Fill;

struct accExtent make_accExtent(size_t width, size_t height, size_t depth) {
  return (struct accExtent){width, height, depth};
}

struct accPos make_accPos(size_t x, size_t y, size_t z) { return (struct accPos){x, y, z}; }

struct accPitchedPtr make_accPitchedPtr(void *pointer, size_t pitch, size_t width, size_t height) {
  return (struct accPitchedPtr){pointer, pitch, width, height};
}

static bool is_empty(struct accExtent extent) {
  return extent.width == 0 || extent.height == 0 || extent.depth == 0;
}

// The distance from the box's start to `at`. Fails if that does not fit.
static bool find_offset(const Box *box, struct accPos at, size_t *offset) {
  size_t rows, slices;
  return !__builtin_mul_overflow(at.y, box->pitch, &rows) &&
         !__builtin_mul_overflow(at.z, box->slice, &slices) &&
         !__builtin_add_overflow(rows, slices, offset) &&
         !__builtin_add_overflow(*offset, at.x, offset) && *offset <= PTRDIFF_MAX;
}

// Places `extent`, which is not empty, at `at` in `memory`. Fails if it does not lie within it.
static bool locate(struct accPitchedPtr memory, struct accPos at, struct accExtent extent,
                   Box *box) {
  *box = (Box){.start = memory.ptr, .pitch = memory.pitch};
  struct accPos end = {at.x + extent.width, at.y + extent.height - 1, at.z + extent.depth - 1};
  if (!memory.ptr || end.x < at.x || end.y < at.y || end.z < at.z) return false;
  if ((end.y || end.z) && end.x > memory.pitch) return false;
  if (end.z &&
      (end.y >= memory.ysize || __builtin_mul_overflow(memory.pitch, memory.ysize, &box->slice)))
    return false;
  size_t first, last;
  if (!find_offset(box, at, &first) || !find_offset(box, end, &last)) return false;
  box->start += first;
  Resource owner;
  if (!registry_find(memory.ptr, 1, RESOURCE_ALLOCATED | RESOURCE_REGISTERED, &owner)) return true;
  box->memory = owner.kind;
  return owner.kind == RESOURCE_REGISTERED ||
         last <= owner.size - (size_t)((char *)memory.ptr - owner.base);
}

static char *row_of(const Box *box, size_t y, size_t z) {
  return box->start + z * box->slice + y * box->pitch;
}

static bool is_on_device(const Box *box) {
  return box->memory & (RESOURCE_DEVICE | RESOURCE_POOLED);
}

// ---- Copies ----

static accError_t run_copy(const void *operands) {
  const Copy *copy = operands;
  for (size_t z = 0; z < copy->extent.depth; ++z)
    for (size_t y = 0; y < copy->extent.height; ++y)
      memmove(row_of(&copy->to, y, z), row_of(&copy->from, y, z), copy->extent.width);
  return accSuccess;
}

// As in CUDA, a program may reuse pageable memory when any copy returns, and no copy within the
// device makes it wait.
static bool copy_blocks(const Copy *copy, Form form) {
  if (form == SYNCHRONOUS) return !is_on_device(&copy->to) || !is_on_device(&copy->from);
  return copy->to.memory == RESOURCE_NONE || copy->from.memory == RESOURCE_NONE;
}

static accError_t submit_copy(const struct accMemcpy3DParms *copy, Form form, accStream_t stream) {
  TRY(stream_check(stream));
  REQUIRE(copy && !copy->srcArray && !copy->dstArray, accErrorInvalidValue);
  REQUIRE((unsigned)copy->kind <= accMemcpyDefault, accErrorInvalidMemcpyDirection);
  struct accExtent extent = copy->extent;
  if (is_empty(extent)) return accSuccess;
  bool is_one_row = extent.height == 1 && extent.depth == 1;
  REQUIRE(is_one_row || (extent.width <= copy->dstPtr.pitch && extent.width <= copy->srcPtr.pitch),
          accErrorInvalidPitchValue);
  Copy work = {.extent = extent, .kind = copy->kind};
  REQUIRE(locate(copy->dstPtr, copy->dstPos, extent, &work.to) &&
              locate(copy->srcPtr, copy->srcPos, extent, &work.from),
          accErrorInvalidValue);
  accCpuCommand command = {.kind = accCpuCommandCopy,
                           .blocking = copy_blocks(&work, form),
                           .stream = stream,
                           .run = run_copy,
                           OPERANDS(work)};
  return error_record(accCpuSubmit(&command));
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

// ---- Fills ----

static accError_t run_fill(const void *operands) {
  const Fill *fill = operands;
  for (size_t z = 0; z < fill->extent.depth; ++z)
    for (size_t y = 0; y < fill->extent.height; ++y)
      memset(row_of(&fill->to, y, z), fill->value, fill->extent.width);
  return accSuccess;
}

static accError_t submit_fill(struct accPitchedPtr to, int value, struct accExtent extent,
                              Form form, accStream_t stream) {
  TRY(stream_check(stream));
  if (is_empty(extent)) return accSuccess;
  Fill work = {.extent = extent, .value = value};
  REQUIRE(locate(to, make_accPos(0, 0, 0), extent, &work.to), accErrorInvalidValue);
  accCpuCommand command = {.kind = accCpuCommandFill,
                           .blocking = form == SYNCHRONOUS && !is_on_device(&work.to),
                           .stream = stream,
                           .run = run_fill,
                           OPERANDS(work)};
  return error_record(accCpuSubmit(&command));
}

accError_t accMemset3DAsync(struct accPitchedPtr to, int value, struct accExtent extent,
                            accStream_t stream) {
  return submit_fill(to, value, extent, ASYNCHRONOUS, stream);
}

accError_t accMemset2DAsync(void *to, size_t pitch, int value, size_t width, size_t height,
                            accStream_t stream) {
  return accMemset3DAsync(make_accPitchedPtr(to, pitch, width, height), value,
                          make_accExtent(width, height, 1), stream);
}

accError_t accMemsetAsync(void *to, int value, size_t bytes, accStream_t stream) {
  return accMemset2DAsync(to, bytes, value, bytes, 1, stream);
}

accError_t accMemset3D(struct accPitchedPtr to, int value, struct accExtent extent) {
  return submit_fill(to, value, extent, SYNCHRONOUS, NULL);
}

accError_t accMemset2D(void *to, size_t pitch, int value, size_t width, size_t height) {
  return accMemset3D(make_accPitchedPtr(to, pitch, width, height), value,
                     make_accExtent(width, height, 1));
}

accError_t accMemset(void *to, int value, size_t bytes) {
  return accMemset2D(to, bytes, value, bytes, 1);
}
