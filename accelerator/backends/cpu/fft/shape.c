#include "shape.h"

#include "operands/require.h"

// A limit on the elements of a transform. It is beyond any memory, and keeps sizes in bytes from
// overflowing.
static const double most_elements = 0x1p56;

static Layout packed_layout(const Shape *shape, bool is_input, bool is_in_place) {
  Layout layout = {.stride = 1, .distance = 1};
  bool is_real = is_input ? type_is_from_real(shape->type) : type_is_to_real(shape->type);
  for (int i = 0; i < shape->rank && i < MOST_RANK; i++) {
    long long size = shape->n[i];
    if (i == shape->rank - 1 && !type_is_complex(shape->type)) {
      long long half = size / 2 + 1;
      size = !is_real ? half : is_in_place ? 2 * half : size;
    }
    layout.embed[i] = size;
    layout.distance *= size;
  }
  return layout;
}

Layout shape_layout(const Shape *shape, bool is_input, bool is_in_place) {
  if (!shape->has_layouts) return packed_layout(shape, is_input, is_in_place);
  return is_input ? shape->input : shape->output;
}

size_t shape_input_bytes(const Shape *shape) {
  Layout layout = shape_layout(shape, true, false), used = packed_layout(shape, true, false);
  long long last = 0;
  for (int i = 0; i < shape->rank && i < MOST_RANK; i++)
    last = last * layout.embed[i] + used.embed[i] - 1;
  last = last * layout.stride + (shape->batch - 1) * layout.distance;
  size_t real_bytes = type_is_double(shape->type) ? sizeof(double) : sizeof(float);
  return (size_t)(last + 1) * real_bytes * (type_is_from_real(shape->type) ? 1 : 2);
}

static accfftResult take_layout(Shape *shape, GivenLayout given, bool is_input) {
  REQUIRE_OR(ACCFFT_INVALID_VALUE, given.stride > 0 && given.distance >= 0);
  Layout layout = packed_layout(shape, is_input, false);
  double span = (double)given.stride * (double)layout.embed[0];
  for (int i = 1; i < shape->rank; i++) {
    REQUIRE_OR(ACCFFT_INVALID_SIZE, given.embed[i] >= layout.embed[i]);
    layout.embed[i] = given.embed[i];
    span *= (double)given.embed[i];
  }
  REQUIRE_OR(ACCFFT_INVALID_SIZE,
             span + (double)given.distance * (double)shape->batch < most_elements);
  layout.stride = given.stride;
  layout.distance = given.distance;
  *(is_input ? &shape->input : &shape->output) = layout;
  return ACCFFT_SUCCESS;
}

accfftResult shape_make(Shape *shape, int rank, const long long *n, GivenLayout input,
                        GivenLayout output, accfftType type, long long batch) {
  REQUIRE_OR(ACCFFT_INVALID_VALUE, n && rank >= 1 && rank <= MOST_RANK);
  REQUIRE_OR(ACCFFT_INVALID_TYPE,
             type_is_complex(type) || type_is_from_real(type) || type_is_to_real(type));
  *shape = (Shape){
      .type = type, .rank = rank, .batch = batch, .has_layouts = input.embed && output.embed};
  double elements = (double)batch;
  for (int i = 0; i < rank; i++) {
    REQUIRE_OR(ACCFFT_INVALID_SIZE, n[i] >= 1);
    shape->n[i] = n[i];
    elements *= (double)n[i];
  }
  REQUIRE_OR(ACCFFT_INVALID_SIZE, batch >= 1 && elements < most_elements);
  if (!shape->has_layouts) return ACCFFT_SUCCESS;
  TRY(take_layout(shape, input, true));
  return take_layout(shape, output, false);
}
