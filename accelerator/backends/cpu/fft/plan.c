// Handles, their settings, and running their transforms.
#include "plan.h"

#include <acc/fft_xt.h>

#include <pthread.h>
#include <stdlib.h>

// FFTW needs no work area, but programs allocate what they are told, and test the pointer.
enum { WORK_BYTES = 256 };

// A handle is a place in this table, from 1.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Plan **plans;
static int plan_count;

Plan *plan_find(accfftHandle handle) {
  pthread_mutex_lock(&lock);
  Plan *plan = handle >= 1 && handle <= plan_count ? plans[handle - 1] : NULL;
  pthread_mutex_unlock(&lock);
  return plan;
}

static accfftResult add_plan(accfftHandle *handle) {
  int place = 0;
  while (place < plan_count && plans[place]) place++;
  if (place == plan_count) {
    Plan **more = (Plan **)realloc((void *)plans, (size_t)(plan_count + 1) * sizeof *plans);
    REQUIRE_OR(ACCFFT_ALLOC_FAILED, more);
    plans = more;
    plan_count++;
  }
  plans[place] = calloc(1, sizeof **plans);
  *handle = place + 1;
  return plans[place] ? ACCFFT_SUCCESS : ACCFFT_ALLOC_FAILED;
}

accfftResult accfftCreate(accfftHandle *plan) {
  REQUIRE(plan);
  REQUIRE_OR(ACCFFT_SETUP_FAILED, accGetDeviceCount(&(int){0}) == accSuccess);
  pthread_mutex_lock(&lock);
  accfftResult result = add_plan(plan);
  pthread_mutex_unlock(&lock);
  return result;
}

accfftResult accfftDestroy(accfftHandle plan) {
  Plan *found = plan_find(plan);
  REQUIRE_PLAN(found);
  pthread_mutex_lock(&lock);
  plans[plan - 1] = NULL;
  pthread_mutex_unlock(&lock);
  transform_release(found->transform);
  free(found);
  return ACCFFT_SUCCESS;
}

accfftResult plan_tell_size(const Plan *plan, size_t *bytes) {
  REQUIRE(bytes);
  for (int i = 0; i == 0 || i < plan->device_count; i++) bytes[i] = WORK_BYTES;
  return ACCFFT_SUCCESS;
}

accfftResult accfftGetSize(accfftHandle plan, size_t *workSize) {
  const Plan *found = plan_find(plan);
  REQUIRE_PLAN(found);
  return plan_tell_size(found, workSize);
}

accfftResult accfftSetAutoAllocation(accfftHandle plan, int allocates) {
  (void)allocates;
  return plan_find(plan) ? ACCFFT_SUCCESS : ACCFFT_INVALID_PLAN;
}

accfftResult accfftSetWorkArea(accfftHandle plan, void *workArea) {
  (void)workArea;
  return plan_find(plan) ? ACCFFT_SUCCESS : ACCFFT_INVALID_PLAN;
}

accfftResult accfftSetStream(accfftHandle plan, accStream_t stream) {
  Plan *found = plan_find(plan);
  REQUIRE_PLAN(found);
  found->stream = stream;
  return ACCFFT_SUCCESS;
}

accfftResult accfftGetVersion(int *version) {
  REQUIRE(version);
  *version = ACCFFT_VERSION;
  return ACCFFT_SUCCESS;
}

// ---- Transforms ----

static accfftResult execute(accfftHandle handle, accfftType type, void *input, void *output,
                            int direction) {
  const Plan *plan = plan_find(handle);
  REQUIRE_PLAN(plan && plan->transform && !plan->device_count);
  REQUIRE(input && output && (direction == ACCFFT_FORWARD || direction == ACCFFT_INVERSE));
  REQUIRE_OR(ACCFFT_EXEC_FAILED, type == plan->shape.type);
  // As in cuFFT, real data too must be aligned for complex numbers.
  size_t alignment = type_is_double(type) ? sizeof(accfftDoubleComplex) : sizeof(accfftComplex);
  REQUIRE(((uintptr_t)input | (uintptr_t)output) % alignment == 0);
  return transform_submit(plan->transform, input, output, direction, plan->stream);
}

accfftResult accfftXtExec(accfftHandle plan, void *input, void *output, int direction) {
  const Plan *found = plan_find(plan);
  REQUIRE_PLAN(found);
  accfftType type = found->shape.type;
  return execute(plan, type, input, output, type_is_complex(type) ? direction : ACCFFT_FORWARD);
}

accfftResult accfftExecC2C(accfftHandle plan, accfftComplex *input, accfftComplex *output,
                           int direction) {
  return execute(plan, ACCFFT_C2C, input, output, direction);
}
accfftResult accfftExecR2C(accfftHandle plan, accfftReal *input, accfftComplex *output) {
  return execute(plan, ACCFFT_R2C, input, output, ACCFFT_FORWARD);
}
accfftResult accfftExecC2R(accfftHandle plan, accfftComplex *input, accfftReal *output) {
  return execute(plan, ACCFFT_C2R, input, output, ACCFFT_INVERSE);
}
accfftResult accfftExecZ2Z(accfftHandle plan, accfftDoubleComplex *input,
                           accfftDoubleComplex *output, int direction) {
  return execute(plan, ACCFFT_Z2Z, input, output, direction);
}
accfftResult accfftExecD2Z(accfftHandle plan, accfftDoubleReal *input,
                           accfftDoubleComplex *output) {
  return execute(plan, ACCFFT_D2Z, input, output, ACCFFT_FORWARD);
}
accfftResult accfftExecZ2D(accfftHandle plan, accfftDoubleComplex *input,
                           accfftDoubleReal *output) {
  return execute(plan, ACCFFT_Z2D, input, output, ACCFFT_INVERSE);
}
