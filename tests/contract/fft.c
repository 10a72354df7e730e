// <acc/fft.h> and <acc/fft_xt.h> against the definition of the transform.
// Libraries: fft
// Environment: ACC_CPU_DEVICES=2
#include "check.h"
#include "silence.h"

#include <acc/fft.h>
#ifndef ACC_BACKEND_HIP
#include <acc/fft_xt.h>
#endif

#include <stdbool.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

typedef accDoubleComplex Number;
enum { ROOM = 1024, ROOM_BYTES = ROOM * sizeof(Number) };

typedef struct {
  bool is_real, is_double;
  accfftType forward, inverse;
} Kind;
static const Kind kinds[] = {{false, false, ACCFFT_C2C, ACCFFT_C2C},
                             {false, true, ACCFFT_Z2Z, ACCFFT_Z2Z},
                             {true, false, ACCFFT_R2C, ACCFFT_C2R},
                             {true, true, ACCFFT_D2Z, ACCFFT_Z2D}};

// Sizes and embeddings have three dimensions. A lower rank uses the last ones.
typedef struct {
  int rank, n[3], batch;
} Shape;
typedef struct {
  int embed[3], stride, distance;
} Layout;

// The signal or the spectrum, in memory.
typedef struct {
  void *data;
  bool is_real, is_double;
  int columns; // How much of the last dimension is stored.
  Layout layout;
} Side;

static void *first, *second; // Managed.
static Number samples[ROOM], spectrum[ROOM];

static int length_of(Shape shape) { return shape.n[0] * shape.n[1] * shape.n[2]; }

// Fills `samples`, and `spectrum` with their transform. Both are packed.
static void make_reference(Shape shape, bool is_real) {
  const int length = length_of(shape);
  for (int i = 0; i < length * shape.batch; i++)
    samples[i] = make_accDoubleComplex(i * i % 17 - 8, is_real ? 0 : i * 5 % 11 - 4);
  for (int k = 0; k < length * shape.batch; k++) {
    spectrum[k] = make_accDoubleComplex(0, 0);
    for (int j = 0; j < length; j++) {
      double turns = 0;
      for (int axis = 2, step = 1; axis >= 0; step *= shape.n[axis--]) {
        const int n = shape.n[axis];
        turns += (double)(j / step % n * (k / step % n) % n) / n;
      }
      const double angle = -2 * acos(-1) * turns;
      spectrum[k] = accCadd(spectrum[k], accCmul(samples[k - k % length + j],
                                                 make_accDoubleComplex(cos(angle), sin(angle))));
    }
  }
}

// Where a side has element i of the packed array, in real numbers; -1 if it is not stored.
static int place_of(Side side, Shape shape, int i) {
  const int *n = shape.n, *embed = side.layout.embed;
  const int x = i / n[2] / n[1] % n[0], y = i / n[2] % n[1], z = i % n[2];
  if (z >= side.columns) return -1;
  return (side.is_real ? 1 : 2) * (i / length_of(shape) * side.layout.distance +
                                   ((x * embed[1] + y) * embed[2] + z) * side.layout.stride);
}

static double load(Side side, int place) {
  return side.is_double ? ((double *)side.data)[place] : ((float *)side.data)[place];
}

static void store(Side side, int place, double value) {
  if (side.is_double)
    ((double *)side.data)[place] = value;
  else
    ((float *)side.data)[place] = (float)value;
}

static void fill(Side side, Shape shape, const Number *values) {
  for (int i = 0; i < length_of(shape) * shape.batch; i++) {
    const int place = place_of(side, shape, i);
    if (place >= 0) store(side, place, values[i].x);
    if (place >= 0 && !side.is_real) store(side, place + 1, values[i].y);
  }
}

static bool holds(Side side, Shape shape, const Number *values, int factor) {
  CHECK_OK(accDeviceSynchronize());
  const double tolerance = (side.is_double ? 1e-12 : 1e-4) * length_of(shape);
  for (int i = 0; i < length_of(shape) * shape.batch; i++) {
    const int place = place_of(side, shape, i);
    if (place < 0) continue;
    const double error = hypot(load(side, place) - factor * values[i].x,
                               side.is_real ? 0 : load(side, place + 1) - factor * values[i].y);
    if (error <= tolerance) continue;
    printf("%d x %d x %d: element %d is off by %g\n", shape.n[0], shape.n[1], shape.n[2], i, error);
    return false;
  }
  return true;
}

static Layout packed(Shape shape, int row) {
  const Layout layout = {{shape.n[0], shape.n[1], row}, 1, shape.n[0] * shape.n[1] * row};
  return layout;
}

static Side signal_in(void *data, Kind kind, Shape shape) {
  const Side side = {data, kind.is_real, kind.is_double, shape.n[2], packed(shape, shape.n[2])};
  return side;
}

static Side spectrum_in(void *data, Kind kind, Shape shape) {
  const int columns = kind.is_real ? shape.n[2] / 2 + 1 : shape.n[2];
  const Side side = {data, false, kind.is_double, columns, packed(shape, columns)};
  return side;
}

static accfftResult execute(accfftHandle plan, accfftType type, void *in, void *out,
                            int direction) {
  switch (type) {
  case ACCFFT_C2C: return accfftExecC2C(plan, (accComplex *)in, (accComplex *)out, direction);
  case ACCFFT_R2C: return accfftExecR2C(plan, (float *)in, (accComplex *)out);
  case ACCFFT_C2R: return accfftExecC2R(plan, (accComplex *)in, (float *)out);
  case ACCFFT_Z2Z: return accfftExecZ2Z(plan, (Number *)in, (Number *)out, direction);
  case ACCFFT_D2Z: return accfftExecD2Z(plan, (double *)in, (Number *)out);
  default: return accfftExecZ2D(plan, (Number *)in, (double *)out);
  }
}

static accfftHandle plan_packed(Shape shape, accfftType type) {
  accfftHandle plan = 0;
  int *n = shape.n;
  if (shape.rank == 1)
    CHECK_OK(accfftPlan1d(&plan, n[2], type, shape.batch));
  else if (shape.batch > 1) // Without embeddings, strides and distances count for nothing.
    CHECK_OK(accfftPlanMany(&plan, shape.rank, n + 3 - shape.rank, NULL, 1, 0, NULL, 1, 0, type,
                            shape.batch));
  else if (shape.rank == 2)
    CHECK_OK(accfftPlan2d(&plan, n[1], n[2], type));
  else
    CHECK_OK(accfftPlan3d(&plan, n[0], n[1], n[2], type));
  return plan;
}

static accfftHandle plan_laid_out(Shape shape, accfftType type, Layout from, Layout to) {
  accfftHandle plan = 0;
  const int unused = 3 - shape.rank;
  CHECK_OK(accfftPlanMany(&plan, shape.rank, shape.n + unused, from.embed + unused, from.stride,
                          from.distance, to.embed + unused, to.stride, to.distance, type,
                          shape.batch));
  return plan;
}

// Destroys the plans.
static void check_both_ways(accfftHandle forward, accfftHandle inverse, Kind kind, Shape shape,
                            Side time, Side frequency) {
  fill(time, shape, samples);
  CHECK_OK(execute(forward, kind.forward, time.data, frequency.data, ACCFFT_FORWARD));
  CHECK(holds(frequency, shape, spectrum, 1));
  if (time.data != frequency.data) CHECK(holds(time, shape, samples, 1));
  CHECK_OK(execute(inverse, kind.inverse, frequency.data, time.data, ACCFFT_INVERSE));
  CHECK(holds(time, shape, samples, length_of(shape)));
  CHECK_OK(accfftDestroy(forward));
  CHECK_OK(accfftDestroy(inverse));
}

static void packed_arrays(Kind kind) {
  static const Shape shapes[] = {{1, {1, 1, 1}, 1},   {1, {1, 1, 2}, 3},  {1, {1, 1, 64}, 1},
                                 {1, {1, 1, 257}, 1}, {1, {1, 1, 15}, 4}, {2, {1, 6, 8}, 1},
                                 {2, {1, 7, 13}, 3},  {2, {1, 5, 1}, 1},  {3, {4, 3, 10}, 1},
                                 {3, {2, 5, 7}, 2},   {3, {3, 1, 4}, 1}};
  for (int i = 0; i < COUNT(shapes); i++) {
    const Shape shape = shapes[i];
    make_reference(shape, kind.is_real);
    // The last is aligned for its type and no more.
    void *outputs[] = {second, first, (char *)second + (kind.is_double ? 16 : 8)};
    for (int j = 0; j < COUNT(outputs); j++) {
      Side time = signal_in(first, kind, shape), frequency = spectrum_in(outputs[j], kind, shape);
      if (kind.is_real && outputs[j] == first) time.layout = packed(shape, 2 * frequency.columns);
      check_both_ways(plan_packed(shape, kind.forward), plan_packed(shape, kind.inverse), kind,
                      shape, time, frequency);
    }
  }
}

static void advanced_layouts(Kind kind) {
  enum { APART = 1, COMPLEX_IN_PLACE = 2, REAL_IN_PLACE = 4 };
  static const struct {
    Shape shape;
    Layout time, frequency;
    int uses;
  } cases[] = {
      {{1, {1, 1, 12}, 5}, {{1, 1, 12}, 5, 1}, {{1, 1, 12}, 5, 1}, APART | COMPLEX_IN_PLACE},
      {{1, {1, 1, 11}, 4}, {{1, 1, 11}, 4, 1}, {{1, 1, 11}, 1, 14}, APART},
      {{2, {1, 5, 6}, 2}, {{1, 6, 9}, 2, 120}, {{1, 5, 7}, 3, 110}, APART},
      {{3, {3, 4, 5}, 2}, {{3, 5, 6}, 1, 100}, {{4, 6, 5}, 2, 250}, APART},
      {{2, {1, 4, 6}, 3}, {{1, 4, 8}, 1, 40}, {{1, 4, 8}, 1, 40}, COMPLEX_IN_PLACE},
      {{2, {1, 4, 7}, 3}, {{1, 4, 10}, 1, 44}, {{1, 4, 5}, 1, 22}, REAL_IN_PLACE},
#ifdef ACC_BACKEND_CPU // cuFFT does not say that layouts which differ may share memory.
      {{1, {1, 1, 12}, 5}, {{1, 1, 12}, 5, 1}, {{1, 1, 12}, 5, 1}, REAL_IN_PLACE},
      {{1, {1, 1, 16}, 9}, {{1, 1, 16}, 1, 16}, {{1, 1, 9}, 1, 9}, REAL_IN_PLACE},
      {{2, {1, 5, 6}, 2},
       {{1, 6, 9}, 2, 120},
       {{1, 5, 7}, 3, 110},
       COMPLEX_IN_PLACE | REAL_IN_PLACE},
#endif
  };
  for (int i = 0; i < COUNT(cases); i++) {
    const Shape shape = cases[i].shape;
    make_reference(shape, kind.is_real);
    for (int is_in_place = 0; is_in_place < 2; is_in_place++) {
      const int use = !is_in_place ? APART : kind.is_real ? REAL_IN_PLACE : COMPLEX_IN_PLACE;
      if (!(cases[i].uses & use)) continue;
      Side time = signal_in(first, kind, shape);
      Side frequency = spectrum_in(is_in_place ? first : second, kind, shape);
      time.layout = cases[i].time;
      frequency.layout = cases[i].frequency;
      check_both_ways(plan_laid_out(shape, kind.forward, time.layout, frequency.layout),
                      plan_laid_out(shape, kind.inverse, frequency.layout, time.layout), kind,
                      shape, time, frequency);
    }
  }
}

static void a_plan_with_the_programs_work_area_is_captured(void) {
  const Shape shape = {1, {1, 1, 131}, 2};
  const Kind kind = kinds[0];
  accfftHandle plan;
  accStream_t stream;
  accGraph_t graph;
  accGraphExec_t launchable;
  size_t bytes = 0, bytes_again = 1;
  void *work;
  long long n = shape.n[2];
  CHECK_OK(accfftCreate(&plan));
  CHECK_OK(accfftSetAutoAllocation(plan, 0));
  CHECK_OK(accfftMakePlanMany64(plan, 1, &n, NULL, 1, n, NULL, 1, n, kind.forward, 2, &bytes));
  CHECK_OK(accfftGetSize(plan, &bytes_again));
  CHECK_EQ(bytes_again, bytes);
  CHECK_OK(accMalloc(&work, bytes + 1));
  CHECK_OK(accfftSetWorkArea(plan, work));
  CHECK_OK(accStreamCreate(&stream));
  CHECK_OK(accfftSetStream(plan, stream));

  const Side time = signal_in(first, kind, shape), frequency = spectrum_in(second, kind, shape);
  make_reference(shape, false);
  fill(frequency, shape, samples);
  CHECK_OK(accStreamBeginCapture(stream, accStreamCaptureModeGlobal));
  CHECK_OK(execute(plan, kind.forward, first, second, ACCFFT_FORWARD));
  CHECK_OK(accStreamEndCapture(stream, &graph));
  CHECK(holds(frequency, shape, samples, 1));
  CHECK_OK(accGraphInstantiateWithFlags(&launchable, graph, 0));
  for (int round = 0; round < 2; round++) {
    fill(time, shape, samples);
    fill(frequency, shape, samples);
    CHECK_OK(accGraphLaunch(launchable, stream));
    CHECK(holds(frequency, shape, spectrum, 1));
  }
  CHECK_OK(accfftDestroy(plan));
  CHECK_OK(accGraphExecDestroy(launchable));
  CHECK_OK(accGraphDestroy(graph));
  CHECK_OK(accStreamDestroy(stream));
  CHECK_OK(accFree(work));
}

#ifndef ACC_BACKEND_HIP
static void types_as_arguments(void) {
  const Shape shape = {2, {1, 6, 10}, 1};
  long long n[] = {6, 10};
  accfftHandle plan;
  size_t bytes;
  make_reference(shape, true);
  fill(signal_in(first, kinds[3], shape), shape, samples);
  CHECK_OK(accfftCreate(&plan));
  CHECK_OK(accfftXtMakePlanMany(plan, 2, n, NULL, 1, 1, ACC_R_64F, NULL, 1, 1, ACC_C_64F, 1, &bytes,
                                ACC_C_64F));
  CHECK_OK(accfftXtExec(plan, first, second, ACCFFT_FORWARD));
  CHECK(holds(spectrum_in(second, kinds[3], shape), shape, spectrum, 1));
  CHECK_OK(accfftDestroy(plan));
}

static accfftResult execute_spread(accfftHandle plan, Kind kind, accLibXtDesc *data, int way) {
  return kind.is_double ? accfftXtExecDescriptorZ2Z(plan, data, data, way)
                        : accfftXtExecDescriptorC2C(plan, data, data, way);
}

static void two_devices(Kind kind, Shape shape) {
  static Number host[ROOM];
  const Side side = signal_in(host, kind, shape);
  int devices[] = {0, 1};
  size_t bytes[2];
  accfftHandle plan;
  accLibXtDesc *data, *ordered;
  CHECK_OK(accfftCreate(&plan));
  CHECK_OK(accfftXtSetGPUs(plan, 2, devices));
  CHECK_OK(accfftMakePlanMany(plan, shape.rank, shape.n + 3 - shape.rank, NULL, 1, 0, NULL, 1, 0,
                              kind.forward, shape.batch, bytes));
  CHECK_OK(accfftXtMalloc(plan, &data, ACCFFT_XT_FORMAT_INPLACE));
  CHECK_OK(accfftXtMalloc(plan, &ordered, ACCFFT_XT_FORMAT_INPLACE));
  CHECK_EQ(data->descriptor->nGPUs, 2);
  CHECK_EQ(data->descriptor->GPUs[1], 1);

  make_reference(shape, false);
  fill(side, shape, samples);
  CHECK_OK(accfftXtMemcpy(plan, data, host, ACCFFT_COPY_HOST_TO_DEVICE));
  CHECK_OK(execute_spread(plan, kind, data, ACCFFT_FORWARD));
  CHECK_OK(accfftXtMemcpy(plan, host, data, ACCFFT_COPY_DEVICE_TO_HOST));
  CHECK(holds(side, shape, spectrum, 1));

  // One transform in one dimension must be put in order before it is transformed again.
  const bool needs_order = shape.rank == 1 && shape.batch == 1;
  if (needs_order) CHECK_OK(accfftXtMemcpy(plan, ordered, data, ACCFFT_COPY_DEVICE_TO_DEVICE));
  CHECK_OK(execute_spread(plan, kind, needs_order ? ordered : data, ACCFFT_INVERSE));
  CHECK_OK(accfftXtMemcpy(plan, host, needs_order ? ordered : data, ACCFFT_COPY_DEVICE_TO_HOST));
  CHECK(holds(side, shape, samples, length_of(shape)));
  CHECK_OK(accfftXtFree(data));
  CHECK_OK(accfftXtFree(ordered));
  CHECK_OK(accfftDestroy(plan));
}

static void several_devices(void) {
  static const Shape shapes[] = {{1, {1, 1, 256}, 1}, {1, {1, 1, 64}, 5},
                                 {2, {1, 32, 32}, 1},
#ifdef ACC_BACKEND_CPU // cuFFT spreads only sizes from 32.
                                 {3, {5, 3, 4}, 1},   {2, {1, 1, 6}, 1},
                                 {2, {1, 6, 1}, 1}
#endif
  };
  int count = 0;
  CHECK_OK(accGetDeviceCount(&count));
  for (int i = 0; i < COUNT(shapes) && count >= 2; i++) {
    two_devices(kinds[0], shapes[i]);
    two_devices(kinds[1], shapes[i]);
  }
}
#endif

static void bad_arguments(void) {
  accfftHandle plan;
  int n[] = {4, 4, 4, 4};
  CHECK(accfftPlan1d(&plan, -1, ACCFFT_C2C, 1) != ACCFFT_SUCCESS);
  CHECK(accfftPlan1d(&plan, 8, (accfftType)7, 1) != ACCFFT_SUCCESS);
  CHECK(accfftPlanMany(&plan, 4, n, NULL, 1, 0, NULL, 1, 0, ACCFFT_C2C, 1) != ACCFFT_SUCCESS);
  CHECK_EQ(accfftDestroy(12345), ACCFFT_INVALID_PLAN);
#ifdef ACC_BACKEND_CPU // cuFFT does not say which status each gives.
  size_t bytes;
  int narrow[] = {4, 3}, devices[] = {0, 99};
  long long huge[] = {1LL << 40, 1LL << 40};
  CHECK_EQ(accfftPlan1d(NULL, 8, ACCFFT_C2C, 1), ACCFFT_INVALID_VALUE);
  CHECK_EQ(accfftPlan1d(&plan, 8, ACCFFT_C2C, 0), ACCFFT_INVALID_SIZE);
  CHECK_EQ(accfftEstimate3d(4, 0, 4, ACCFFT_R2C, &bytes), ACCFFT_INVALID_SIZE);
  CHECK_EQ(accfftEstimate2d(4, 4, ACCFFT_R2C, NULL), ACCFFT_INVALID_VALUE);
  CHECK_EQ(accfftPlanMany(&plan, 2, n, narrow, 1, 16, n, 1, 16, ACCFFT_C2C, 1),
           ACCFFT_INVALID_SIZE);
  CHECK_EQ(accfftPlanMany(&plan, 2, n, n, 0, 16, n, 1, 16, ACCFFT_C2C, 1), ACCFFT_INVALID_VALUE);

  CHECK_OK(accfftCreate(&plan));
  CHECK_EQ(execute(plan, ACCFFT_C2C, first, first, ACCFFT_FORWARD), ACCFFT_INVALID_PLAN);
  CHECK_EQ(accfftXtSetGPUs(plan, 1, devices), ACCFFT_INVALID_VALUE);
  CHECK_EQ(accfftXtSetGPUs(plan, 2, devices), ACCFFT_INVALID_DEVICE);
  CHECK_EQ(accfftMakePlanMany64(plan, 2, huge, NULL, 1, 0, NULL, 1, 0, ACCFFT_C2C, 1, &bytes),
           ACCFFT_INVALID_SIZE);
  CHECK_EQ(accfftXtMakePlanMany(plan, 1, huge, NULL, 1, 1, ACC_C_16F, NULL, 1, 1, ACC_C_16F, 1,
                                &bytes, ACC_C_16F),
           ACCFFT_NOT_SUPPORTED);
  CHECK_OK(accfftMakePlan1d(plan, 8, ACCFFT_C2C, 1, &bytes));
  CHECK_EQ(accfftMakePlan2d(plan, 8, 8, ACCFFT_C2C, &bytes), ACCFFT_INVALID_PLAN);
  CHECK_EQ(execute(plan, ACCFFT_C2C, NULL, first, ACCFFT_FORWARD), ACCFFT_INVALID_VALUE);
  CHECK_EQ(execute(plan, ACCFFT_C2C, first, first, 0), ACCFFT_INVALID_VALUE);
  CHECK_EQ(execute(plan, ACCFFT_C2C, first, (float *)second + 1, ACCFFT_FORWARD),
           ACCFFT_INVALID_VALUE);
  CHECK_EQ(execute(plan, ACCFFT_Z2Z, first, first, ACCFFT_FORWARD), ACCFFT_EXEC_FAILED);
  CHECK_OK(accfftDestroy(plan));
  CHECK_EQ(accfftDestroy(plan), ACCFFT_INVALID_PLAN);
#endif
}

int main(void) {
  require_device();
  CHECK_OK(accMallocManaged(&first, ROOM_BYTES, accMemAttachGlobal));
  CHECK_OK(accMallocManaged(&second, ROOM_BYTES, accMemAttachGlobal));
  memset(first, 0, ROOM_BYTES);
  memset(second, 0, ROOM_BYTES);
  for (int i = 0; i < COUNT(kinds); i++) {
    packed_arrays(kinds[i]);
    advanced_layouts(kinds[i]);
  }
  a_plan_with_the_programs_work_area_is_captured();
#ifndef ACC_BACKEND_HIP
  types_as_arguments();
  several_devices();
#endif
  check_silent(bad_arguments);
  CHECK_OK(accFree(first));
  CHECK_OK(accFree(second));
  return check_status();
}
