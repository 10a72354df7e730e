// The copies to and from arrays that count in bytes. They reach only an array's first slice.
#include "array.h"
#include "error.h"

// A place in an array's memory.
typedef struct {
  char *start;
  size_t pitch;
} Rows;

static accError_t find_rows(accArray_const_t array, size_t x, size_t y, size_t width, size_t height,
                            Rows *rows) {
  TRY(array_check(array));
  size_t pitch = array_memory(array).pitch;
  if (!span_fits(x, width, pitch) || !span_fits(y, height, array->height))
    return accErrorInvalidValue;
  *rows = (Rows){array->data + y * pitch + x, pitch};
  return accSuccess;
}

// The same for bytes that run on from row to row.
static accError_t find_bytes(accArray_const_t array, size_t x, size_t y, size_t bytes, Rows *rows) {
  TRY(find_rows(array, x, y, 0, 1, rows));
  bool fit = span_fits(y * rows->pitch + x, bytes, rows->pitch * array->height);
  return fit ? accSuccess : accErrorInvalidValue;
}

// An array is device memory. `impossible` is the direction that would have the array on the host's
// side.
static accError_t check_kind(enum accMemcpyKind kind, enum accMemcpyKind impossible) {
  return kind == accMemcpyHostToHost || kind == impossible ? accErrorInvalidMemcpyDirection
                                                           : accSuccess;
}

accError_t accMemcpy2DToArrayAsync(accArray_t to, size_t x, size_t y, const void *from,
                                   size_t pitch, size_t width, size_t height,
                                   enum accMemcpyKind kind, accStream_t stream) {
  Rows rows;
  TRY(check_kind(kind, accMemcpyDeviceToHost));
  TRY(find_rows(to, x, y, width, height, &rows));
  return accMemcpy2DAsync(rows.start, rows.pitch, from, pitch, width, height, kind, stream);
}

accError_t accMemcpy2DFromArrayAsync(void *to, size_t pitch, accArray_const_t from, size_t x,
                                     size_t y, size_t width, size_t height, enum accMemcpyKind kind,
                                     accStream_t stream) {
  Rows rows;
  TRY(check_kind(kind, accMemcpyHostToDevice));
  TRY(find_rows(from, x, y, width, height, &rows));
  return accMemcpy2DAsync(to, pitch, rows.start, rows.pitch, width, height, kind, stream);
}

accError_t accMemcpyToArrayAsync(accArray_t to, size_t x, size_t y, const void *from, size_t bytes,
                                 enum accMemcpyKind kind, accStream_t stream) {
  Rows rows;
  TRY(check_kind(kind, accMemcpyDeviceToHost));
  TRY(find_bytes(to, x, y, bytes, &rows));
  return accMemcpyAsync(rows.start, from, bytes, kind, stream);
}

accError_t accMemcpyFromArrayAsync(void *to, accArray_const_t from, size_t x, size_t y,
                                   size_t bytes, enum accMemcpyKind kind, accStream_t stream) {
  Rows rows;
  TRY(check_kind(kind, accMemcpyHostToDevice));
  TRY(find_bytes(from, x, y, bytes, &rows));
  return accMemcpyAsync(to, rows.start, bytes, kind, stream);
}

// ---- The forms that wait ----

static accError_t wait_after(accError_t error) {
  return error == accSuccess ? accStreamSynchronize(NULL) : error;
}

accError_t accMemcpy2DToArray(accArray_t to, size_t x, size_t y, const void *from, size_t pitch,
                              size_t width, size_t height, enum accMemcpyKind kind) {
  return wait_after(accMemcpy2DToArrayAsync(to, x, y, from, pitch, width, height, kind, NULL));
}

accError_t accMemcpy2DFromArray(void *to, size_t pitch, accArray_const_t from, size_t x, size_t y,
                                size_t width, size_t height, enum accMemcpyKind kind) {
  return wait_after(accMemcpy2DFromArrayAsync(to, pitch, from, x, y, width, height, kind, NULL));
}

accError_t accMemcpy2DArrayToArray(accArray_t to, size_t toX, size_t toY, accArray_const_t from,
                                   size_t fromX, size_t fromY, size_t width, size_t height,
                                   enum accMemcpyKind kind) {
  Rows rows;
  TRY(check_kind(kind, accMemcpyHostToDevice));
  TRY(find_rows(from, fromX, fromY, width, height, &rows));
  return accMemcpy2DToArrayAsync(to, toX, toY, rows.start, rows.pitch, width, height, kind, NULL);
}

accError_t accMemcpyToArray(accArray_t to, size_t x, size_t y, const void *from, size_t bytes,
                            enum accMemcpyKind kind) {
  return wait_after(accMemcpyToArrayAsync(to, x, y, from, bytes, kind, NULL));
}

accError_t accMemcpyFromArray(void *to, accArray_const_t from, size_t x, size_t y, size_t bytes,
                              enum accMemcpyKind kind) {
  return wait_after(accMemcpyFromArrayAsync(to, from, x, y, bytes, kind, NULL));
}

accError_t accMemcpyArrayToArray(accArray_t to, size_t toX, size_t toY, accArray_const_t from,
                                 size_t fromX, size_t fromY, size_t bytes,
                                 enum accMemcpyKind kind) {
  Rows rows;
  TRY(check_kind(kind, accMemcpyHostToDevice));
  TRY(find_bytes(from, fromX, fromY, bytes, &rows));
  return accMemcpyToArrayAsync(to, toX, toY, rows.start, bytes, kind, NULL);
}
