// The HIP backend's directed rounding and its skips of random streams, against the CPU backend's.
// That rounds with the processor's modes, and has tables of matrices.
#include <acc/rand_kernel.h>

#include <random>

#include "../contract/check.h"

// Both backends define the same names.
namespace hip {
namespace accDetail {
using ::accDetail::next_toward, ::accDetail::round_to_real, ::accDetail::Rounding;
}
#include <acc/hip/kernel/directed.h>

#define accDetailXorwowStart xorwow_start
#define accDetailXorwowSkip xorwow_skip
#define accDetailMrgStart mrg_start
#define accDetailMrgSkip mrg_skip
#include <acc/hip/rand_skips.h>
#undef accDetailXorwowSkip
#undef accDetailMrgSkip
} // namespace hip

static std::mt19937_64 bits(1); // NOLINT: a failure must repeat

// Any bits at all, or a number that is special, or one near 1.
template <class Real> static Real random_real() {
  using Limits = std::numeric_limits<Real>;
  const Real special[] = {
      0, 1, 3, Limits::max(), Limits::min(), Limits::denorm_min(), Limits::infinity()};
  const auto word = bits();
  Real any;
  memcpy(&any, &word, sizeof any);
  const Real sign = bits() % 2 ? 1 : -1, near_one = static_cast<Real>(word) / 0x1p63;
  const auto kind = bits() % 4;
  return kind == 0 ? sign * special[bits() % 7] : kind == 1 ? any : sign * near_one;
}

static void check_same(double got, double want, const char *name, double a, double b) {
  if (isnan(got) ? isnan(want) : got == want && signbit(got) == signbit(want)) return;
  printf("%s(%a, %a) is %a, not %a\n", name, a, b, got, want);
  ++check_failures;
}

#define SAME(name, ...) check_same(hip::name(__VA_ARGS__), ::name(__VA_ARGS__), #name, a, b)
#define MODES(name, ...)                                                                           \
  SAME(name##_rd, __VA_ARGS__), SAME(name##_ru, __VA_ARGS__), SAME(name##_rz, __VA_ARGS__)
#define OPERATIONS(prefix)                                                                         \
  MODES(prefix##add, a, b), MODES(prefix##sub, a, b), MODES(prefix##mul, a, b),                    \
      MODES(prefix##div, a, b), MODES(prefix##rcp, a), MODES(prefix##sqrt, a)

static void directed_rounding() {
  for (int i = 0; i < 50000 && check_failures < 20; ++i) {
    const double a = random_real<double>(), b = random_real<double>();
    OPERATIONS(__d);
  }
  for (int i = 0; i < 50000 && check_failures < 20; ++i) {
    const float a = random_real<float>(), b = random_real<float>(), c = random_real<float>();
    OPERATIONS(__f), MODES(__fmaf, a, b, c);
  }
}

template <class State, class Skip>
static void check_skips(State start, Skip theirs, Skip ours, int scale) {
  for (const uint64_t count : {uint64_t{0}, uint64_t{1}, uint64_t{161}, uint64_t{bits()}}) {
    State want = start, got = start;
    theirs(&want, count, scale);
    ours(&got, count, scale);
    for (int draw = 0; draw < 6; ++draw) CHECK_EQ(accrand(&got), accrand(&want));
  }
}

int main() {
  directed_rounding();
  for (const int scale : {0, +ACC_XORWOW_SEQUENCE_})
    check_skips(accDetailXorwowSeeded(bits()), accDetailXorwowSkip, hip::xorwow_skip, scale);
  for (const int scale : {0, +ACC_MRG_SUBSEQUENCE_, +ACC_MRG_SEQUENCE_})
    check_skips(accDetailMrgSeeded(bits()), accDetailMrgSkip, hip::mrg_skip, scale);
  return check_status();
}
