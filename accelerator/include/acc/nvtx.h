/* <acc/nvtx.h>: ranges, marks and names for a profiler's timeline. Each name is NVTX's with `acctx`
 * for `nvtx`. On CUDA they are NVTX 3. On the CPU no profiler listens, so they do what NVTX does
 * when none is attached: nothing. The header is valid C and C++, and needs no library. */
#ifndef ACC_NVTX_H
#define ACC_NVTX_H

#include <acc/detail/begin.h>

#include <acc/runtime.h>

#include ACC_BACKEND_PART_(nvtx)

#ifdef ACC_BACKEND_DECLARES_
#ifdef __cplusplus
extern "C" {
#endif

/* An instant. Text is copied, here and below. */
static __inline__ void acctxMarkA(const char *message);
static __inline__ void acctxMarkEx(const acctxEventAttributes_t *event);

/* Ranges that nest within one thread. They return the depth, or ACCTX_NO_PUSH_POP_TRACKING. */
static __inline__ int acctxRangePushA(const char *message);
static __inline__ int acctxRangePushEx(const acctxEventAttributes_t *event);
static __inline__ int acctxRangePop(void);

/* Ranges that may overlap, and end in another thread. */
static __inline__ acctxRangeId_t acctxRangeStartA(const char *message);
static __inline__ acctxRangeId_t acctxRangeStartEx(const acctxEventAttributes_t *event);
static __inline__ void acctxRangeEnd(acctxRangeId_t range);

/* The same within a domain, which keeps one library's events apart. The caller destroys it. */
static __inline__ acctxDomainHandle_t acctxDomainCreateA(const char *name);
static __inline__ void acctxDomainDestroy(acctxDomainHandle_t domain);
static __inline__ void acctxDomainMarkEx(acctxDomainHandle_t domain,
                                         const acctxEventAttributes_t *event);
static __inline__ int acctxDomainRangePushEx(acctxDomainHandle_t domain,
                                             const acctxEventAttributes_t *event);
static __inline__ int acctxDomainRangePop(acctxDomainHandle_t domain);
static __inline__ acctxRangeId_t acctxDomainRangeStartEx(acctxDomainHandle_t domain,
                                                         const acctxEventAttributes_t *event);
static __inline__ void acctxDomainRangeEnd(acctxDomainHandle_t domain, acctxRangeId_t range);

/* The names that the profiler shows. */
static __inline__ void acctxNameCategoryA(uint32_t category, const char *name);
static __inline__ void acctxNameOsThreadA(uint32_t thread, const char *name);
static __inline__ void acctxNameDeviceA(int device, const char *name);
static __inline__ void acctxNameStreamA(accStream_t stream, const char *name);
static __inline__ void acctxNameEventA(accEvent_t event, const char *name);

#ifdef __cplusplus
}
#endif
#endif

#include <acc/detail/end.h>

#endif

#include <acc/target.h>
