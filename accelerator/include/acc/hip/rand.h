/* <acc/rand.h> on HIP, through hipRAND. Without hipRAND the header still serves
 * <acc/rand_kernel.h>, which includes it and needs no library. */
#ifndef ACC_HIP_RAND_H
#define ACC_HIP_RAND_H

#include <acc/neutral/rand/types.h>

#if __has_include(<hiprand/hiprand.h>)

#include <hiprand/hiprand_version.h>

/* Early releases' header names these two as only C++ can. */
#if !defined(__cplusplus) && HIPRAND_VERSION < 201016
typedef struct rocrand_generator_base_type rocrand_generator_base_type;
typedef struct accHip___half accHip___half;
#endif

#include <acc/hip/vendor_begin.h>

#include <hiprand/hiprand.h>

#include <acc/hip/vendor_end.h>

#include <acc/hip/enumerations/rand.h>

ACC_HIP_API_ accrandStatus_t accHipResult_accrandStatus_t(hiprandStatus_t status) {
  const int ours = accHipTo_accrandStatus_t(status);
  return ours == ACC_HIP_NONE_ ? ACCRAND_STATUS_INTERNAL_ERROR : (accrandStatus_t)ours;
}
ACC_HIP_API_ accrandStatus_t accHipInvalid_accrandStatus_t(void) {
  return ACCRAND_STATUS_TYPE_ERROR;
}
ACC_HIP_API_ accrandStatus_t accHipUnsupported_accrandStatus_t(void) {
  return ACCRAND_STATUS_TYPE_ERROR;
}

#include <acc/hip/forwarders/rand.h>

ACC_HIP_API_ accrandStatus_t accrandGetVersion(int *version) {
  if (!version) return ACCRAND_STATUS_OUT_OF_RANGE;
  *version = ACCRAND_VERSION;
  return ACCRAND_STATUS_SUCCESS;
}

/* No ordering gives cuRAND's numbers, so each is as good as hipRAND's default. */
ACC_HIP_API_ accrandStatus_t accrandSetGeneratorOrdering(accrandGenerator_t generator,
                                                         accrandOrdering_t ordering) {
  return (void)ordering, generator ? ACCRAND_STATUS_SUCCESS : ACCRAND_STATUS_NOT_INITIALIZED;
}

#elif !defined(ACC_RAND_KERNEL_H)
#include <hipRAND, which acc/rand.h needs on HIP: install it from ROCm, or libhiprand-dev>
#endif

#endif
