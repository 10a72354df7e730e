#include "fill.h"

#include "box.h"
#include "observer.h"
#include "stream.h"

#include <acc/cpu/for_libraries.h>

#include <string.h>

typedef struct {
  Box to;
  struct accExtent extent; // In bytes.
  unsigned value, element_bytes;
} Fill;

static void fill_row(const Fill *fill, char *row) {
  if (fill->element_bytes == 1) {
    memset(row, (int)fill->value, fill->extent.width);
    return;
  }
  unsigned short narrow = (unsigned short)fill->value;
  for (size_t x = 0; x < fill->extent.width; x += fill->element_bytes)
    if (fill->element_bytes == sizeof narrow)
      memcpy(row + x, &narrow, sizeof narrow);
    else
      memcpy(row + x, &fill->value, sizeof fill->value);
}

static accError_t run_fill(const void *operands) {
  const Fill *fill = operands;
  if (observer && !observer->transfer(&fill->to, NULL, fill->extent, accMemcpyDefault))
    return accErrorInvalidValue;
  for (size_t z = 0; z < fill->extent.depth; ++z)
    for (size_t y = 0; y < fill->extent.height; ++y) fill_row(fill, box_row(&fill->to, y, z));
  return accSuccess;
}

static accError_t submit_fill(struct accPitchedPtr to, Fill work, Form form, accStream_t stream) {
  TRY(stream_check(stream));
  if (extent_is_empty(work.extent)) return accSuccess;
  REQUIRE(box_locate(to, make_accPos(0, 0, 0), work.extent, &work.to), accErrorInvalidValue);
  accCpuCommand command = {.kind = accCpuCommandFill,
                           .blocking = form == SYNCHRONOUS && !box_is_on_device(&work.to),
                           .stream = stream,
                           .run = run_fill,
                           OPERANDS(work)};
  return error_record(accCpuSubmit(&command));
}

accError_t accCpuFillElements(const struct accMemsetParams *fill, int isAsync, accStream_t stream) {
  REQUIRE(fill, accErrorInvalidValue);
  unsigned size = fill->elementSize;
  REQUIRE((size == 1 || size == 2 || size == 4) && fill->width <= SIZE_MAX / size &&
              (uintptr_t)fill->dst % size == 0 && (fill->height < 2 || fill->pitch % size == 0),
          accErrorInvalidValue);
  Fill work = {
      .extent = {fill->width * size, fill->height, 1}, .value = fill->value, .element_bytes = size};
  return submit_fill(make_accPitchedPtr(fill->dst, fill->pitch, fill->width, fill->height), work,
                     isAsync ? ASYNCHRONOUS : SYNCHRONOUS, stream);
}

bool fill_is_live(const accCpuCommand *command) {
  return command->run != run_fill || box_is_live(&((const Fill *)command->operands)->to);
}

struct accMemsetParams fill_describe(const accCpuCommand *command) {
  const Fill *fill = command->operands;
  return (struct accMemsetParams){.dst = fill->to.start,
                                  .pitch = fill->to.pitch,
                                  .value = fill->value,
                                  .elementSize = fill->element_bytes,
                                  .width = fill->extent.width / fill->element_bytes,
                                  .height = fill->extent.height * fill->extent.depth};
}

static Fill bytes_of(int value, struct accExtent extent) {
  return (Fill){.extent = extent, .value = (unsigned char)value, .element_bytes = 1};
}

accError_t accMemset3DAsync(struct accPitchedPtr to, int value, struct accExtent extent,
                            accStream_t stream) {
  return submit_fill(to, bytes_of(value, extent), ASYNCHRONOUS, stream);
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
  return submit_fill(to, bytes_of(value, extent), SYNCHRONOUS, NULL);
}

accError_t accMemset2D(void *to, size_t pitch, int value, size_t width, size_t height) {
  return accMemset3D(make_accPitchedPtr(to, pitch, width, height), value,
                     make_accExtent(width, height, 1));
}

accError_t accMemset(void *to, int value, size_t bytes) {
  return accMemset2D(to, bytes, value, bytes, 1);
}
