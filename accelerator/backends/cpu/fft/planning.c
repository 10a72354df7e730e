// The ways to describe a transform, and what each can do with the description.
#include "plan.h"

#include <acc/fft_xt.h>

#include <stddef.h>

// A shape, or why the arguments give none.
typedef struct {
  accfftResult result;
  Shape shape;
} Request;

static Request packed(int rank, int nx, int ny, int nz, accfftType type, int batch) {
  Request request = {0};
  request.result = shape_make(&request.shape, rank, (long long[]){nx, ny, nz}, (GivenLayout){0},
                              (GivenLayout){0}, type, batch);
  return request;
}

static Request many64(int rank, const long long *n, GivenLayout input, GivenLayout output,
                      accfftType type, long long batch) {
  Request request = {0};
  request.result = shape_make(&request.shape, rank, n, input, output, type, batch);
  return request;
}

static const long long *widen(const int *sizes, int rank, long long *room) {
  for (int i = 0; sizes && i < rank && i < MOST_RANK; i++) room[i] = sizes[i];
  return sizes ? room : NULL;
}

static Request many(int rank, const int *n, const int *inembed, int istride, int idist,
                    const int *onembed, int ostride, int odist, accfftType type, int batch) {
  long long rooms[3][MOST_RANK];
  return many64(rank, widen(n, rank, rooms[0]),
                (GivenLayout){widen(inembed, rank, rooms[1]), istride, idist},
                (GivenLayout){widen(onembed, rank, rooms[2]), ostride, odist}, type, batch);
}

// ---- What is done with a request ----

static accfftResult estimate(Request request, size_t *bytes) {
  TRY(request.result);
  return plan_tell_size(&(Plan){0}, bytes);
}

static accfftResult get_size(accfftHandle handle, Request request, size_t *bytes) {
  TRY(request.result);
  return accfftGetSize(handle, bytes);
}

static accfftResult make(accfftHandle handle, Request request, size_t *bytes) {
  Plan *plan = plan_find(handle);
  REQUIRE_PLAN(plan && !plan->transform);
  TRY(get_size(handle, request, bytes));
  REQUIRE_OR(ACCFFT_NOT_SUPPORTED, !plan->device_count || (type_is_complex(request.shape.type) &&
                                                           !request.shape.has_layouts));
  plan->shape = request.shape;
  plan->transform = transform_new(&request.shape);
  return plan->transform ? ACCFFT_SUCCESS : ACCFFT_ALLOC_FAILED;
}

static accfftResult create(accfftHandle *handle, Request request) {
  TRY(request.result);
  TRY(accfftCreate(handle));
  accfftResult result = make(*handle, request, &(size_t){0});
  if (result != ACCFFT_SUCCESS) accfftDestroy(*handle);
  return result;
}

// ---- The functions ----

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and parameters
#define FORM(name, request, ...)                                                                   \
  accfftResult accfftPlan##name(accfftHandle *plan, __VA_ARGS__) { return create(plan, request); } \
  accfftResult accfftMakePlan##name(accfftHandle plan, __VA_ARGS__, size_t *workSize) {            \
    return make(plan, request, workSize);                                                          \
  }                                                                                                \
  accfftResult accfftGetSize##name(accfftHandle plan, __VA_ARGS__, size_t *workSize) {             \
    return get_size(plan, request, workSize);                                                      \
  }                                                                                                \
  accfftResult accfftEstimate##name(__VA_ARGS__, size_t *workSize) {                               \
    return estimate(request, workSize);                                                            \
  }
// NOLINTEND(bugprone-macro-parentheses)

FORM(1d, packed(1, nx, 1, 1, type, batch), int nx, accfftType type, int batch)
FORM(2d, packed(2, nx, ny, 1, type, 1), int nx, int ny, accfftType type)
FORM(3d, packed(3, nx, ny, nz, type, 1), int nx, int ny, int nz, accfftType type)
FORM(Many, many(rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch), int rank,
     int *n, int *inembed, int istride, int idist, int *onembed, int ostride, int odist,
     accfftType type, int batch)

accfftResult accfftMakePlanMany64(accfftHandle plan, int rank, long long *n, long long *inembed,
                                  long long istride, long long idist, long long *onembed,
                                  long long ostride, long long odist, accfftType type,
                                  long long batch, size_t *workSize) {
  GivenLayout input = {inembed, istride, idist}, output = {onembed, ostride, odist};
  return make(plan, many64(rank, n, input, output, type, batch), workSize);
}

accfftResult accfftGetSizeMany64(accfftHandle plan, int rank, long long *n, long long *inembed,
                                 long long istride, long long idist, long long *onembed,
                                 long long ostride, long long odist, accfftType type,
                                 long long batch, size_t *workSize) {
  GivenLayout input = {inembed, istride, idist}, output = {onembed, ostride, odist};
  return get_size(plan, many64(rank, n, input, output, type, batch), workSize);
}

accfftResult accfftXtMakePlanMany(accfftHandle plan, int rank, long long *n, long long *inembed,
                                  long long istride, long long idist, accDataType inputType,
                                  long long *onembed, long long ostride, long long odist,
                                  accDataType outputType, long long batch, size_t *workSize,
                                  accDataType executionType) {
  static const struct {
    accDataType input, output, execution;
    accfftType type;
  } forms[] = {
      {ACC_C_32F, ACC_C_32F, ACC_C_32F, ACCFFT_C2C}, {ACC_R_32F, ACC_C_32F, ACC_C_32F, ACCFFT_R2C},
      {ACC_C_32F, ACC_R_32F, ACC_C_32F, ACCFFT_C2R}, {ACC_C_64F, ACC_C_64F, ACC_C_64F, ACCFFT_Z2Z},
      {ACC_R_64F, ACC_C_64F, ACC_C_64F, ACCFFT_D2Z}, {ACC_C_64F, ACC_R_64F, ACC_C_64F, ACCFFT_Z2D}};
  for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
    if (forms[i].input == inputType && forms[i].output == outputType &&
        forms[i].execution == executionType)
      return accfftMakePlanMany64(plan, rank, n, inembed, istride, idist, onembed, ostride, odist,
                                  forms[i].type, batch, workSize);
  return ACCFFT_NOT_SUPPORTED;
}
