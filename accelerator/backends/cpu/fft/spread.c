// Transforms over several devices. The parts are brought together, transformed as one array, and
// spread again.
#include "plan.h"

#include <acc/fft_xt.h>

#include <stdlib.h>

#define TRY_RUNTIME(call) REQUIRE_OR(ACCFFT_EXEC_FAILED, (call) == accSuccess)

// The whole is `rows` rows of `slices` slices. Each device has some of the slices of every row.
typedef struct {
  size_t rows, slices, slice_bytes;
} Division;

static size_t whole_bytes(const Shape *shape) {
  size_t bytes = type_is_double(shape->type) ? sizeof(accfftDoubleComplex) : sizeof(accfftComplex);
  for (int i = 0; i < shape->rank; i++) bytes *= (size_t)shape->n[i];
  return bytes * (size_t)shape->batch;
}

static Division divide(const Shape *shape, bool is_shuffled) {
  Division division = {.rows = 1,
                       .slices = (size_t)(shape->batch > 1 ? shape->batch : shape->n[0])};
  if (is_shuffled && shape->batch == 1 && shape->rank > 1)
    division = (Division){.rows = (size_t)shape->n[0], .slices = (size_t)shape->n[1]};
  division.slice_bytes = whole_bytes(shape) / division.rows / division.slices;
  return division;
}

// The bytes of each row that are on the plan's device at `place`. The first devices get what is
// left over.
static size_t width_at(const Plan *plan, Division division, int place) {
  size_t count = (size_t)plan->device_count;
  return (division.slices / count + ((size_t)place < division.slices % count)) *
         division.slice_bytes;
}

static bool is_shuffled(const accLibXtDesc *data) {
  return data->subFormat == ACCFFT_XT_FORMAT_INPLACE_SHUFFLED;
}

static accfftResult wait_for_devices(const Plan *plan) {
  int current;
  TRY_RUNTIME(accGetDevice(&current));
  bool has_waited = true;
  for (int i = 0; i < plan->device_count; i++)
    has_waited = has_waited && !accSetDevice(plan->devices[i]) && !accDeviceSynchronize();
  return !accSetDevice(current) && has_waited ? ACCFFT_SUCCESS : ACCFFT_EXEC_FAILED;
}

typedef enum { GATHER, SPREAD } Way;

static accfftResult move(const Plan *plan, Way way, char *whole, const accLibXtDesc *data) {
  REQUIRE(data->descriptor && data->descriptor->nGPUs == plan->device_count);
  TRY(wait_for_devices(plan));
  Division division = divide(&plan->shape, is_shuffled(data));
  size_t pitch = division.slices * division.slice_bytes;
  for (int i = 0; i < plan->device_count; i++) {
    size_t width = width_at(plan, division, i);
    void *part = data->descriptor->data[i];
    TRY_RUNTIME(
        way == GATHER
            ? accMemcpy2D(whole, pitch, part, width, width, division.rows, accMemcpyDefault)
            : accMemcpy2D(part, width, whole, pitch, width, division.rows, accMemcpyDefault));
    whole += width;
  }
  TRY_RUNTIME(accDeviceSynchronize());
  return ACCFFT_SUCCESS;
}

// With a direction of 0, the data is only copied.
static accfftResult pass_through(const Plan *plan, const accLibXtDesc *from, accLibXtDesc *to,
                                 int format, int direction) {
  void *whole;
  REQUIRE_OR(ACCFFT_ALLOC_FAILED, accMalloc(&whole, whole_bytes(&plan->shape)) == accSuccess);
  accfftResult result = move(plan, GATHER, whole, from);
  if (!result && direction)
    result = transform_submit(plan->transform, whole, whole, direction, NULL);
  if (!result) to->subFormat = format;
  if (!result) result = move(plan, SPREAD, whole, to);
  accFree(whole);
  return result;
}

static const Plan *find_spread(accfftHandle handle) {
  const Plan *plan = plan_find(handle);
  return plan && plan->transform && plan->device_count ? plan : NULL;
}

accfftResult accfftXtSetGPUs(accfftHandle plan, int count, int *devices) {
  Plan *found = plan_find(plan);
  int present = 0;
  REQUIRE_PLAN(found && !found->transform);
  REQUIRE(devices && count >= 2 && count <= MOST_DEVICES);
  accGetDeviceCount(&present);
  for (int i = 0; i < count; i++) {
    REQUIRE_OR(ACCFFT_INVALID_DEVICE, devices[i] >= 0 && devices[i] < present);
    found->devices[i] = devices[i];
  }
  found->device_count = count;
  return ACCFFT_SUCCESS;
}

accfftResult accfftXtMalloc(accfftHandle plan, accLibXtDesc **data, accfftXtSubFormat format) {
  const Plan *found = find_spread(plan);
  int current;
  REQUIRE_PLAN(found);
  REQUIRE(data && (unsigned)format <= ACCFFT_XT_FORMAT_INPLACE_SHUFFLED);
  TRY_RUNTIME(accGetDevice(&current));
  struct {
    accLibXtDesc outer;
    accXtDesc parts;
  } *made = calloc(1, sizeof *made);
  REQUIRE_OR(ACCFFT_ALLOC_FAILED, made);
  made->outer = (accLibXtDesc){.descriptor = &made->parts, .subFormat = (int)format};
  made->parts.nGPUs = found->device_count;
  Division natural = divide(&found->shape, false), shuffled = divide(&found->shape, true);
  bool has_all = true;
  for (int i = 0; i < found->device_count && has_all; i++) {
    size_t before = width_at(found, natural, i),
           after = width_at(found, shuffled, i) * shuffled.rows;
    made->parts.GPUs[i] = found->devices[i];
    made->parts.size[i] = before > after ? before : after;
    has_all =
        !accSetDevice(found->devices[i]) && !accMalloc(&made->parts.data[i], made->parts.size[i]);
  }
  accSetDevice(current);
  if (!has_all) accfftXtFree(&made->outer);
  *data = has_all ? &made->outer : NULL;
  return has_all ? ACCFFT_SUCCESS : ACCFFT_ALLOC_FAILED;
}

accfftResult accfftXtFree(accLibXtDesc *data) {
  REQUIRE(data && data->descriptor);
  for (int i = 0; i < data->descriptor->nGPUs; i++) accFree(data->descriptor->data[i]);
  free(data);
  return ACCFFT_SUCCESS;
}

accfftResult accfftXtMemcpy(accfftHandle plan, void *to, void *from, accfftXtCopyType kind) {
  const Plan *found = find_spread(plan);
  REQUIRE_PLAN(found);
  REQUIRE(to && from && (unsigned)kind <= ACCFFT_COPY_DEVICE_TO_DEVICE);
  if (kind == ACCFFT_COPY_HOST_TO_DEVICE) return move(found, SPREAD, from, to);
  if (kind == ACCFFT_COPY_DEVICE_TO_HOST) return move(found, GATHER, to, from);
  return pass_through(found, from, to, ACCFFT_XT_FORMAT_INPLACE, 0);
}

static accfftResult execute(accfftHandle handle, accfftType type, const accLibXtDesc *input,
                            accLibXtDesc *output, int direction) {
  const Plan *plan = find_spread(handle);
  REQUIRE_PLAN(plan && plan->shape.type == type);
  REQUIRE(input && output && (direction == ACCFFT_FORWARD || direction == ACCFFT_INVERSE));
  if (plan->shape.batch > 1) return pass_through(plan, input, output, output->subFormat, direction);
  REQUIRE_OR(ACCFFT_NOT_SUPPORTED, input == output);
  return pass_through(
      plan, input, output,
      is_shuffled(input) ? ACCFFT_XT_FORMAT_INPLACE : ACCFFT_XT_FORMAT_INPLACE_SHUFFLED, direction);
}

accfftResult accfftXtExecDescriptorC2C(accfftHandle plan, accLibXtDesc *input, accLibXtDesc *output,
                                       int direction) {
  return execute(plan, ACCFFT_C2C, input, output, direction);
}

accfftResult accfftXtExecDescriptorZ2Z(accfftHandle plan, accLibXtDesc *input, accLibXtDesc *output,
                                       int direction) {
  return execute(plan, ACCFFT_Z2Z, input, output, direction);
}
