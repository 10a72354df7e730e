// Small dense matrices that are the reference for the sparse tests, and their copies on the device.
#pragma once

// Vendors have marked several routines that programs still use.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#include "check.h"

#include <acc/sparse.h>

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { MOST = 20, CELLS = MOST * MOST, ROOM = 4 * CELLS };

typedef double _Complex Number;

typedef struct {
  int rows, columns;
  Number at[MOST][MOST];
} Matrix;

// How operands are stored. The tests run with each combination.
static struct {
  accDataType type;
  accsparseFormat_t format;
  accsparseIndexType_t index;
  accsparseIndexBase_t base;
  accsparseOrder_t order;
  accsparsePointerMode_t mode;
} kind;

static accsparseHandle_t handle;
static const accDataType types[] = {ACC_R_32F, ACC_R_64F, ACC_C_32F, ACC_C_64F};

static inline bool is_complex(void) { return kind.type == ACC_C_32F || kind.type == ACC_C_64F; }
static inline bool is_single(void) { return kind.type == ACC_R_32F || kind.type == ACC_C_32F; }
static inline size_t value_bytes(void) { return (size_t)(is_single() ? 4 : 8) << is_complex(); }

// Says which combination the failures since the last call belong to.
static inline void name_failures(void) {
  static int named;
  if (check_failures > named)
    printf("with type %d, format %d, index %d, base %d, order %d, pointer mode %d\n", kind.type,
           kind.format, kind.index, kind.base, kind.order, kind.mode);
  named = check_failures;
}

// ---- The reference ----

// A real type drops the imaginary part.
static inline Number number(double real, double imaginary) {
  const double parts[] = {real, is_complex() ? imaginary : 0};
  Number result;
  memcpy(&result, parts, sizeof result);
  return result;
}

static inline Number conjugate(Number x) { return number(__real__ x, -__imag__ x); }

static inline int random_below(int limit) {
  static uint32_t state = 1;
  state = state * 1664525 + 1013904223;
  return (int)(state >> 16) % limit;
}

// About `percent` of the elements are not 0. Their parts are positive, so real sums never cancel.
static inline Matrix random_matrix(int rows, int columns, int percent) {
  Matrix m = {rows, columns, {{0}}};
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < columns; j++)
      if (random_below(100) < percent) m.at[i][j] = number(1 + random_below(4), random_below(3));
  return m;
}

static inline Matrix after(int op, Matrix m) {
  if (op == ACCSPARSE_OPERATION_NON_TRANSPOSE) return m;
  Matrix result = {m.columns, m.rows, {{0}}};
  for (int i = 0; i < m.rows; i++)
    for (int j = 0; j < m.columns; j++)
      result.at[j][i] = op == ACCSPARSE_OPERATION_TRANSPOSE ? m.at[i][j] : conjugate(m.at[i][j]);
  return result;
}

static inline Matrix product(Matrix a, Matrix b) {
  Matrix result = {a.rows, b.columns, {{0}}};
  for (int i = 0; i < a.rows; i++)
    for (int j = 0; j < b.columns; j++)
      for (int k = 0; k < a.columns; k++) result.at[i][j] += a.at[i][k] * b.at[k][j];
  return result;
}

static inline Matrix sum(Number alpha, Matrix a, Number beta, Matrix b) {
  for (int i = 0; i < a.rows; i++)
    for (int j = 0; j < a.columns; j++) a.at[i][j] = alpha * a.at[i][j] + beta * b.at[i][j];
  return a;
}

static inline Matrix masked(Matrix m, Matrix pattern) {
  for (int i = 0; i < m.rows; i++)
    for (int j = 0; j < m.columns; j++)
      if (pattern.at[i][j] == 0) m.at[i][j] = 0;
  return m;
}

static inline Matrix triangle(Matrix m, bool is_upper, bool is_unit) {
  for (int i = 0; i < m.rows; i++)
    for (int j = 0; j < m.columns; j++)
      if (i == j ? is_unit : (j > i) != is_upper) m.at[i][j] = i == j;
  return m;
}

// ---- The device's memory, which lasts until free_all ----

static void *allocations[1024];
static int allocation_count;

static inline void *allocate(size_t bytes) {
  void *memory = NULL;
  if (allocation_count == 1024 || accMalloc(&memory, bytes ? bytes : 1)) abort();
  return allocations[allocation_count++] = memory;
}

static inline void free_all(void) {
  CHECK_OK(accDeviceSynchronize());
  while (allocation_count) CHECK_OK(accFree(allocations[--allocation_count]));
}

static inline void *upload(const void *from, size_t bytes) {
  void *memory = allocate(bytes);
  if (bytes) CHECK_OK(accMemcpy(memory, from, bytes, accMemcpyHostToDevice));
  return memory;
}

static inline void download(void *to, const void *from, size_t bytes) {
  CHECK_OK(accDeviceSynchronize());
  if (bytes) CHECK_OK(accMemcpy(to, from, bytes, accMemcpyDefault));
}

typedef union {
  float floats[2 * ROOM];
  double doubles[2 * ROOM];
} Parts;

static inline void encode(const Number *values, int count, Parts *parts) {
  for (int i = 0, place = 0; i < count; i++)
    for (int part = 0; part <= is_complex(); part++, place++) {
      const double value = part ? __imag__ values[i] : __real__ values[i];
      if (is_single())
        parts->floats[place] = (float)value;
      else
        parts->doubles[place] = value;
    }
}

static inline void *upload_values(const Number *values, int count) {
  static Parts parts;
  encode(values, count, &parts);
  return upload(&parts, count * value_bytes());
}

static inline void download_values(Number *values, const void *from, int count) {
  static Parts parts;
  download(&parts, from, count * value_bytes());
  for (int i = 0; i < count; i++) {
    const int place = i << is_complex();
    values[i] = is_single() ? number(parts.floats[place], parts.floats[place + 1])
                            : number(parts.doubles[place], parts.doubles[place + 1]);
  }
}

static inline void *upload_indices(const int *indices, int count) {
  if (kind.index == ACCSPARSE_INDEX_32I) return upload(indices, count * sizeof *indices);
  static int64_t wide[ROOM];
  for (int i = 0; i < count; i++) wide[i] = indices[i];
  return upload(wide, count * sizeof *wide);
}

// Room for one number where the pointer mode wants it. The host's last for a few more calls.
static inline void *scalar_room(void) {
  static double rooms[8][2] __attribute__((aligned(16)));
  static unsigned next;
  return kind.mode == ACCSPARSE_POINTER_MODE_HOST ? rooms[next++ % 8] : allocate(sizeof *rooms);
}

static inline void *scalar(Number value) {
  static Parts parts;
  encode(&value, 1, &parts);
  return kind.mode == ACCSPARSE_POINTER_MODE_HOST ? memcpy(scalar_room(), &parts, value_bytes())
                                                  : upload(&parts, value_bytes());
}

// ---- Comparing. Each reports its first difference. ----

#define CHECK_NUMBERS(got, want, count) check_numbers(got, want, count, __FILE__, __LINE__)
#define CHECK_VALUES(got, want, count) check_values(got, want, count, __FILE__, __LINE__)
#define CHECK_INDICES(got, want, count) check_indices(got, want, count, __FILE__, __LINE__)
#define CHECK_STORED(got, want) check_stored(got, want, __FILE__, __LINE__)

static inline void check_numbers(const Number *got, const Number *want, int count, const char *file,
                                 int line) {
  for (int i = 0, before = check_failures; i < count && check_failures == before; i++) {
    const double real = __real__ want[i], imaginary = __imag__ want[i];
    const double tolerance = (is_single() ? 1e-4 : 1e-11) * (1 + fabs(real) + fabs(imaginary));
    check_near(__real__ got[i], real, tolerance, "a real part", file, line);
    check_near(__imag__ got[i], imaginary, tolerance, "an imaginary part", file, line);
  }
}

static inline void check_values(const void *device, const Number *want, int count, const char *file,
                                int line) {
  static Number got[ROOM];
  download_values(got, device, count);
  check_numbers(got, want, count, file, line);
}

static inline void check_indices(const void *device, const int *want, int count, const char *file,
                                 int line) {
  static int narrow[ROOM];
  static int64_t wide[ROOM];
  const bool is_narrow = kind.index == ACCSPARSE_INDEX_32I;
  download(is_narrow ? (void *)narrow : (void *)wide, device, (size_t)count * (is_narrow ? 4 : 8));
  for (int i = 0, before = check_failures; i < count && check_failures == before; i++)
    check_equal(is_narrow ? narrow[i] : wide[i], want[i], "an index", file, line);
}

// ---- Sparse matrices ----

// On the host. `outer` has offsets, or for COO the rows.
typedef struct {
  int count, outer_count;
  int outer[ROOM], inner[ROOM];
  Number values[ROOM];
} Arrays;

// The same on the device.
typedef struct {
  int count;
  void *outer, *inner, *values;
} Stored;

// Takes m's values where `pattern` is not 0.
static inline Arrays arrays_at(Matrix m, Matrix pattern, accsparseFormat_t format) {
  const int op = format == ACCSPARSE_FORMAT_CSC, base = (int)kind.base;
  const bool has_offsets = format != ACCSPARSE_FORMAT_COO;
  m = after(op, m);
  pattern = after(op, pattern);
  Arrays arrays = {0, 0, {base}, {0}, {0}};
  for (int i = 0; i < m.rows; i++) {
    for (int j = 0; j < m.columns; j++) {
      if (pattern.at[i][j] == 0) continue;
      if (!has_offsets) arrays.outer[arrays.count] = i + base;
      arrays.inner[arrays.count] = j + base;
      arrays.values[arrays.count++] = m.at[i][j];
    }
    if (has_offsets) arrays.outer[i + 1] = arrays.count + base;
  }
  arrays.outer_count = has_offsets ? m.rows + 1 : arrays.count;
  return arrays;
}

static inline Arrays arrays_of(Matrix m) { return arrays_at(m, m, kind.format); }

static inline Stored store(Arrays arrays) {
  const Stored stored = {arrays.count, upload_indices(arrays.outer, arrays.outer_count),
                         upload_indices(arrays.inner, arrays.count),
                         upload_values(arrays.values, arrays.count)};
  return stored;
}

// Arrays that are still to be written.
static inline Stored room_for(int outer_count, int count) {
  const size_t index_bytes = kind.index == ACCSPARSE_INDEX_32I ? 4 : 8;
  const Stored stored = {count, allocate(outer_count * index_bytes), allocate(count * index_bytes),
                         allocate(count * value_bytes())};
  return stored;
}

static inline void check_stored(Stored got, Arrays want, const char *file, int line) {
  check_equal(got.count, want.count, "the count", file, line);
  if (got.count != want.count) return;
  check_indices(got.outer, want.outer, want.outer_count, file, line);
  check_indices(got.inner, want.inner, want.count, file, line);
  check_values(got.values, want.values, want.count, file, line);
}

#define CHECK_INVALID(call) CHECK_EQ(call, ACCSPARSE_STATUS_INVALID_VALUE)
#define CHECK_UNSUPPORTED(call) CHECK_EQ(call, ACCSPARSE_STATUS_NOT_SUPPORTED)
