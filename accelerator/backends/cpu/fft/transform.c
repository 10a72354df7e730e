#include "transform.h"

#include "operands/require.h"
#include "operands/scratch.h"

#include <acc/cpu/command.h>

#include <fftw3.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

// FFTW needs a separate plan for each combination of these flags. The flags are known only when a
// transform is executed, so each plan is made at its first use.
enum { INVERSE = 1, IN_PLACE = 2, UNALIGNED = 4, VARIANTS = 8 };

struct Transform {
  Shape shape;
  atomic_uint holders;
  void *plans[VARIANTS];
};

typedef struct {
  Transform *transform;
  void *input, *output;
  int direction;
} Call;

// Of FFTW's functions, only those that execute may run side by side.
static pthread_mutex_t planner = PTHREAD_MUTEX_INITIALIZER;

Transform *transform_new(const Shape *shape) {
  Transform *transform = malloc(sizeof *transform);
  if (transform) *transform = (Transform){.shape = *shape, .holders = 1};
  return transform;
}

void transform_release(Transform *transform) {
  if (!transform || --transform->holders > 0) return;
  pthread_mutex_lock(&planner);
  for (int i = 0; i < VARIANTS; i++)
    if (type_is_double(transform->shape.type))
      fftw_destroy_plan(transform->plans[i]);
    else
      fftwf_destroy_plan(transform->plans[i]);
  pthread_mutex_unlock(&planner);
  free(transform);
}

// Plans with FFTW_ESTIMATE. FFTW's other modes time trial transforms, which overwrites the arrays
// and may choose an algorithm that rounds differently in the next run.
static void *make_plan(const Call *call, unsigned variant) {
  const Shape *shape = &call->transform->shape;
  Layout from = shape_layout(shape, true, variant & IN_PLACE);
  Layout to = shape_layout(shape, false, variant & IN_PLACE);
  fftw_iodim64 axes[MOST_RANK], batch = {shape->batch, from.distance, to.distance};
  for (int i = shape->rank - 1; i >= 0; i--) {
    axes[i] = (fftw_iodim64){shape->n[i], from.stride, to.stride};
    from.stride *= from.embed[i];
    to.stride *= to.embed[i];
  }
  unsigned flags = FFTW_ESTIMATE | (variant & UNALIGNED ? FFTW_UNALIGNED : 0);
  int sign = variant & INVERSE ? FFTW_BACKWARD : FFTW_FORWARD;
#define PLAN(function, ...)                                                                        \
  function(shape->rank, axes, 1, &batch, call->input, call->output, __VA_ARGS__)
  switch (shape->type) {
  case ACCFFT_C2C: return PLAN(fftwf_plan_guru64_dft, sign, flags);
  case ACCFFT_R2C: return PLAN(fftwf_plan_guru64_dft_r2c, flags);
  case ACCFFT_C2R: return PLAN(fftwf_plan_guru64_dft_c2r, flags);
  case ACCFFT_Z2Z: return PLAN(fftw_plan_guru64_dft, sign, flags);
  case ACCFFT_D2Z: return PLAN(fftw_plan_guru64_dft_r2c, flags);
  default: return PLAN(fftw_plan_guru64_dft_c2r, flags);
  }
}

static void *find_plan(const Call *call) {
  unsigned variant =
      (call->direction == ACCFFT_INVERSE ? INVERSE : 0) |
      (call->input == call->output ? IN_PLACE : 0) |
      (fftw_alignment_of(call->input) || fftw_alignment_of(call->output) ? UNALIGNED : 0);
  void **kept = &call->transform->plans[variant];
  pthread_mutex_lock(&planner);
  if (!*kept) *kept = make_plan(call, variant);
  void *plan = *kept;
  pthread_mutex_unlock(&planner);
  return plan;
}

static void execute(void *plan, const Call *call) {
  switch (call->transform->shape.type) {
  case ACCFFT_C2C: fftwf_execute_dft(plan, call->input, call->output); break;
  case ACCFFT_R2C: fftwf_execute_dft_r2c(plan, call->input, call->output); break;
  case ACCFFT_C2R: fftwf_execute_dft_c2r(plan, call->input, call->output); break;
  case ACCFFT_Z2Z: fftw_execute_dft(plan, call->input, call->output); break;
  case ACCFFT_D2Z: fftw_execute_dft_r2c(plan, call->input, call->output); break;
  default: fftw_execute_dft_c2r(plan, call->input, call->output); break;
  }
}

// In place, FFTW has no plan for some pairs of layouts. Those are transformed from a copy.
static accError_t run_from_copy(Call call) {
  size_t bytes = shape_input_bytes(&call.transform->shape);
  SCRATCH void *copy = malloc(bytes);
  EXPECT_MEMORY(copy);
  call.input = memcpy(copy, call.input, bytes);
  void *plan = find_plan(&call);
  EXPECT(plan);
  execute(plan, &call);
  return accSuccess;
}

static accError_t run(const void *operands) {
  const Call *call = operands;
  void *plan = find_plan(call);
  if (!plan && call->transform->shape.has_layouts) return run_from_copy(*call);
  EXPECT(plan);
  execute(plan, call);
  return accSuccess;
}

static accError_t retain(void *operands) {
  ((Call *)operands)->transform->holders++;
  return accSuccess;
}

static void release(void *operands) { transform_release(((Call *)operands)->transform); }

accfftResult transform_submit(Transform *transform, void *input, void *output, int direction,
                              accStream_t stream) {
  Call call = {transform, input, output, direction};
  accCpuCommand command = {.kind = accCpuCommandFft,
                           .stream = stream,
                           .run = run,
                           .operands = &call,
                           .operandBytes = sizeof call,
                           .retain = retain,
                           .release = release};
  return accCpuSubmit(&command) == accSuccess ? ACCFFT_SUCCESS : ACCFFT_EXEC_FAILED;
}
