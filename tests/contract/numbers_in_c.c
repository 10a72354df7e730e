// The numeric headers that C programs may include.
// Libraries: rand
#include <acc/bfloat16.h>
#include <acc/complex.h>
#include <acc/math_constants.h>
#include <acc/rand.h>

#include "check.h"

int main(void) {
#ifdef ACC_BACKEND_HIP // hipRAND needs one even for host memory.
  require_device();
#endif
  _Static_assert(_Alignof(accDoubleComplex) == 16 && sizeof(struct float3) == 12, "CUDA's layout");
  const accComplex unit = make_accComplex(0, ACC_ONE_F);
  CHECK_NEAR(accCrealf(accCmulf(unit, unit)), -1, 0);

  accrandGenerator_t generator = NULL;
  enum accrandStatus status =
      accrandCreateGeneratorHost(&generator, ACCRAND_RNG_PSEUDO_PHILOX4_32_10);
  CHECK_OK(status);
  unsigned int word = 0;
  CHECK_OK(accrandGenerate(generator, &word, 1));
#ifndef ACC_BACKEND_HIP
  CHECK_EQ(word, 0x6627e8d5);
#endif
  CHECK_OK(accrandDestroyGenerator(generator));
  return check_status();
}
