/* Part of <acc/nvtx.h>: its functions. */
#ifndef ACC_NVTX_EVENTS_H
#define ACC_NVTX_EVENTS_H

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

#endif
