// What device code computes where C++ leaves the result open, and in loops over many threads.
// Engine: compiled
#include "threads.h"

#include <acc/half.h>

__global__ void casts(float huge, float nan, double negative) {
  EXPECT(static_cast<int>(huge) == INT_MAX && static_cast<int>(-huge) == INT_MIN);
  EXPECT(static_cast<unsigned>(huge) == UINT_MAX && static_cast<unsigned>(negative) == 0);
  EXPECT(static_cast<long long>(huge) == LLONG_MAX);
  EXPECT(static_cast<unsigned long long>(negative) == 0);
  EXPECT(static_cast<int>(nan) == 0 && static_cast<unsigned>(nan) == 0);
  EXPECT(static_cast<int>(static_cast<double>(nan)) == INT_MIN);
  EXPECT(static_cast<long long>(nan) == LLONG_MIN);
}

__global__ void shifts(unsigned one, int width) {
  const int count = width + static_cast<int>(threadIdx.x);
  EXPECT(one << count == 0 && ~one >> count == 0);
  EXPECT(-static_cast<int>(one << 8) >> count == -1);
  EXPECT(static_cast<unsigned long long>(one) << (count + 32) == 0);
}

// The quotients are not specified, but nothing may trap.
__global__ void divisions(int least, int zero, int minus_one, int *out) {
  out[0] = least / zero + least % zero + least / minus_one;
  EXPECT(least % minus_one == 0);
}

__device__ int next(int *state) { return ++*state; }

__global__ void argument_order() {
  int state = 0;
  const int2 pair = make_int2(next(&state), next(&state));
  EXPECT(pair.x == 1 && pair.y == 2);
}

__host__ __device__ bool is_device_code() {
#ifdef ACC_DEVICE_ARCH
  return true;
#else
  return false;
#endif
}

__global__ void own_branch() { EXPECT(is_device_code()); }

// ---- Math functions, each within the units in the last place that CUDA documents ----

enum { kSamples = 1 << 16, kBlock = 256 };

template <class Real, class Function> __global__ void apply(Real *values, Function function) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  values[i] = function(values[i]);
}

// Half of them have any bits, and so any size. The rest are near to 0 and 1.
template <class Real> Real sample(unsigned i) {
  const Real special[] = {0, -Real{0}, 1, -1, INFINITY, -INFINITY, NAN, 0x1.f37c8ap95, 0x1p-149};
  if (i < sizeof special / sizeof *special) return special[i];
  const unsigned long long bits = i * 0x9e3779b97f4a7c15ULL;
  Real any;
  memcpy(&any, &bits, sizeof any);
  return i % 2 ? any : static_cast<Real>(static_cast<long long>(bits) * 0x1p-57) / (i % 64 + 1);
}

template <class Real> long double error_of(Real got, long double exact) {
  const Real size = fabs(static_cast<Real>(exact));
  if (isnan(exact) || isnan(got)) return isnan(exact) && isnan(got) ? 0 : INFINITY;
  if (isinf(size) || isinf(got)) return got == static_cast<Real>(exact) ? 0 : INFINITY;
  return fabsl(got - exact) / (nextafter(size, Real{INFINITY}) - size);
}

template <class Real, class Function>
void check_function(const char *name, Function function, long double (*exact)(long double),
                    double most) {
  Real *values;
  CHECK_OK(accMallocManaged(&values, kSamples * sizeof *values));
  for (unsigned i = 0; i < kSamples; i++) values[i] = sample<Real>(i);
  accLaunch(apply)(kSamples / kBlock, kBlock)(values, function);
  CHECK_OK(accDeviceSynchronize());
  long double worst = 0;
  for (unsigned i = 0; i < kSamples; i++)
    worst = fmaxl(worst, error_of(values[i], exact(sample<Real>(i))));
  // CUDA counts from the correctly rounded result, which is up to half a unit off itself.
  check_near(static_cast<double>(worst), 0, most + 0.5, name, __FILE__, __LINE__);
  CHECK_OK(accFree(values));
}

#define CHECK_FUNCTION(Real, on_device, exact, most)                                               \
  check_function<Real>(                                                                            \
      #on_device, [] __device__(Real x) { return on_device; },                                     \
      [](long double x) -> long double { return exact; }, most)

__device__ float sine_by_sincos(float x) {
  float sine, cosine;
  sincosf(x, &sine, &cosine);
  return sine;
}

void check_math() {
  CHECK_FUNCTION(float, expf(x), expl(x), 2);
  CHECK_FUNCTION(float, exp2f(x), exp2l(x), 2);
  CHECK_FUNCTION(float, exp10f(x), powl(10, x), 2);
  CHECK_FUNCTION(float, logf(x), logl(x), 1);
  CHECK_FUNCTION(float, log2f(x), log2l(x), 1);
  CHECK_FUNCTION(float, log10f(x), log10l(x), 2);
  CHECK_FUNCTION(float, sinf(x), sinl(x), 2);
  CHECK_FUNCTION(float, cosf(x), cosl(x), 2);
  CHECK_FUNCTION(float, sine_by_sincos(x), sinl(x), 2);
  CHECK_FUNCTION(float, tanhf(x), tanhl(x), 2);
  CHECK_FUNCTION(float, powf(x, x), powl(x, x), 4);
  CHECK_FUNCTION(float, powf(x, -7), powl(x, -7), 4);
  CHECK_FUNCTION(float, powf(-1.5f, truncf(x)), powl(-1.5L, truncl(x)), 4);
  CHECK_FUNCTION(double, exp(x), expl(x), 1);
  CHECK_FUNCTION(double, log(x), logl(x), 1);
}

// ---- Halves: every value, against the host's conversions ----

__global__ void convert(unsigned *wide, unsigned short *narrow, unsigned short *fused) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  const __half value = __ushort_as_half(static_cast<unsigned short>(i));
  wide[i] = __float_as_uint(__half2float(value));
  narrow[i] = __half_as_ushort(__float2half(__fmul_rn(__half2float(value), 1.5f)));
  fused[i] = __half_as_ushort(__hfma(value, __float2half(1.5f), __ushort_as_half(1)));
}

void check_halves() {
  unsigned *wide;
  unsigned short *narrow, *fused;
  CHECK_OK(accMallocManaged(&wide, kSamples * sizeof *wide));
  CHECK_OK(accMallocManaged(&narrow, kSamples * sizeof *narrow));
  CHECK_OK(accMallocManaged(&fused, kSamples * sizeof *fused));
  accLaunch(convert)(kSamples / kBlock, kBlock)(wide, narrow, fused);
  CHECK_OK(accDeviceSynchronize());
  int wrong = 0;
  for (unsigned i = 0; i < kSamples; i++) {
    const float value = __half2float(__ushort_as_half(static_cast<unsigned short>(i)));
    unsigned bits;
    memcpy(&bits, &value, sizeof bits);
    wrong += wide[i] != bits || narrow[i] != __half_as_ushort(__float2half(value * 1.5f)) ||
             fused[i] != __half_as_ushort(__double2half(value * 1.5 + 0x1p-24));
  }
  CHECK_EQ(wrong, 0);
  CHECK_OK(accFree(wide));
  CHECK_OK(accFree(narrow));
  CHECK_OK(accFree(fused));
}

// Integers of two types are compared as integers.
__global__ void mixed_min_and_max(short narrow, unsigned char byte, int plain, unsigned wide) {
  static_assert(std::is_same_v<decltype(min(narrow, plain)), int>);
  static_assert(std::is_same_v<decltype(max(narrow, byte)), int>);
  static_assert(std::is_same_v<decltype(min(wide, narrow)), unsigned>);
  static_assert(std::is_same_v<decltype(max(byte, wide)), unsigned>);
  static_assert(std::is_same_v<decltype(max(plain, wide)), unsigned>);
}

int main() {
  require_device();
  int *out;
  CHECK_OK(accMalloc(&out, sizeof *out));
  accLaunch(casts)(1, 40)(1e20f, NAN, -3.0);
  KERNEL_PASSED();
  accLaunch(shifts)(1, 40)(1, 32);
  KERNEL_PASSED();
  accLaunch(divisions)(1, 1)(INT_MIN, 0, -1, out);
  KERNEL_PASSED();
  accLaunch(argument_order)(1, 1)();
  KERNEL_PASSED();
  accLaunch(own_branch)(1, 1)();
  KERNEL_PASSED();
  CHECK(!is_device_code());
  check_math();
  check_halves();
  CHECK_OK(accFree(out));
  return check_status();
}
