// What a plan transforms, and where that lies in memory.
#pragma once

#include <acc/fft.h>

#include <stdbool.h>

enum { MOST_RANK = 3 };

// In elements of its own side's type.
typedef struct {
  long long embed[MOST_RANK], stride, distance;
} Layout;

typedef struct {
  accfftType type;
  int rank;
  long long n[MOST_RANK], batch;
  bool has_layouts; // If not, they depend on whether a transform is in place.
  Layout input, output;
} Shape;

// One side as the program gives it. `embed` may be NULL.
typedef struct {
  const long long *embed;
  long long stride, distance;
} GivenLayout;

accfftResult shape_make(Shape *shape, int rank, const long long *n, GivenLayout input,
                        GivenLayout output, accfftType type, long long batch);

Layout shape_layout(const Shape *shape, bool is_input, bool is_in_place);

// From the start of an input that is not in place to the end of its last element.
size_t shape_input_bytes(const Shape *shape);

static inline bool type_is_double(accfftType type) {
  return type == ACCFFT_Z2Z || type == ACCFFT_D2Z || type == ACCFFT_Z2D;
}
static inline bool type_is_from_real(accfftType type) {
  return type == ACCFFT_R2C || type == ACCFFT_D2Z;
}
static inline bool type_is_to_real(accfftType type) {
  return type == ACCFFT_C2R || type == ACCFFT_Z2D;
}
static inline bool type_is_complex(accfftType type) {
  return type == ACCFFT_C2C || type == ACCFFT_Z2Z;
}
