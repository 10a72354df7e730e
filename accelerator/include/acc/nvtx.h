/* <acc/nvtx.h>: ranges, marks and names for a profiler's timeline. Each name is NVTX's with `acctx`
 * for `nvtx`. On CUDA they are NVTX 3. On the CPU no profiler listens, so they do what NVTX does
 * when none is attached: nothing. The header is valid C and C++, and needs no library. */
#ifndef ACC_NVTX_H
#define ACC_NVTX_H

#include <acc/runtime.h>

#ifdef ACC_BACKEND_CPU
#include <acc/cpu/nvtx.h>
#else
#include <acc/cuda/nvtx.h>
#endif

#include <acc/runtime/hide_macros.h>

/* An instant. Text is copied, here and below. */
static __inline__ void acctxMarkA(const char *message) {
  ACC_TRACE_(nvtxMarkA(message), (void)message);
}
static __inline__ void acctxMarkEx(const acctxEventAttributes_t *event) {
  ACC_TRACE_(nvtxMarkEx(event), (void)event);
}

/* Ranges that nest within one thread. They return the depth, or ACCTX_NO_PUSH_POP_TRACKING. */
static __inline__ int acctxRangePushA(const char *message) {
  return ACC_TRACE_(nvtxRangePushA(message), ((void)message, ACCTX_NO_PUSH_POP_TRACKING));
}
static __inline__ int acctxRangePushEx(const acctxEventAttributes_t *event) {
  return ACC_TRACE_(nvtxRangePushEx(event), ((void)event, ACCTX_NO_PUSH_POP_TRACKING));
}
static __inline__ int acctxRangePop(void) {
  return ACC_TRACE_(nvtxRangePop(), ACCTX_NO_PUSH_POP_TRACKING);
}

/* Ranges that may overlap, and end in another thread. */
static __inline__ acctxRangeId_t acctxRangeStartA(const char *message) {
  return ACC_TRACE_(nvtxRangeStartA(message), ((void)message, 0));
}
static __inline__ acctxRangeId_t acctxRangeStartEx(const acctxEventAttributes_t *event) {
  return ACC_TRACE_(nvtxRangeStartEx(event), ((void)event, 0));
}
static __inline__ void acctxRangeEnd(acctxRangeId_t range) {
  ACC_TRACE_(nvtxRangeEnd(range), (void)range);
}

/* The same within a domain, which keeps one library's events apart. The caller destroys it. */
static __inline__ acctxDomainHandle_t acctxDomainCreateA(const char *name) {
  return ACC_TRACE_(nvtxDomainCreateA(name), ((void)name, (acctxDomainHandle_t)0));
}
static __inline__ void acctxDomainDestroy(acctxDomainHandle_t domain) {
  ACC_TRACE_(nvtxDomainDestroy(domain), (void)domain);
}
static __inline__ void acctxDomainMarkEx(acctxDomainHandle_t domain,
                                         const acctxEventAttributes_t *event) {
  ACC_TRACE_(nvtxDomainMarkEx(domain, event), ((void)domain, (void)event));
}
static __inline__ int acctxDomainRangePushEx(acctxDomainHandle_t domain,
                                             const acctxEventAttributes_t *event) {
  return ACC_TRACE_(nvtxDomainRangePushEx(domain, event), ((void)domain, acctxRangePushEx(event)));
}
static __inline__ int acctxDomainRangePop(acctxDomainHandle_t domain) {
  return ACC_TRACE_(nvtxDomainRangePop(domain), ((void)domain, acctxRangePop()));
}
static __inline__ acctxRangeId_t acctxDomainRangeStartEx(acctxDomainHandle_t domain,
                                                         const acctxEventAttributes_t *event) {
  return ACC_TRACE_(nvtxDomainRangeStartEx(domain, event),
                    ((void)domain, acctxRangeStartEx(event)));
}
static __inline__ void acctxDomainRangeEnd(acctxDomainHandle_t domain, acctxRangeId_t range) {
  ACC_TRACE_(nvtxDomainRangeEnd(domain, range), ((void)domain, (void)range));
}

/* The names that the profiler shows. */
static __inline__ void acctxNameCategoryA(uint32_t category, const char *name) {
  ACC_TRACE_(nvtxNameCategoryA(category, name), ((void)category, (void)name));
}
static __inline__ void acctxNameOsThreadA(uint32_t thread, const char *name) {
  ACC_TRACE_(nvtxNameOsThreadA(thread, name), ((void)thread, (void)name));
}
static __inline__ void acctxNameDeviceA(int device, const char *name) {
  ACC_TRACE_(nvtxNameCudaDeviceA(device, name), ((void)device, (void)name));
}
static __inline__ void acctxNameStreamA(accStream_t stream, const char *name) {
  ACC_TRACE_(nvtxNameCudaStreamA(stream, name), ((void)stream, (void)name));
}
static __inline__ void acctxNameEventA(accEvent_t event, const char *name) {
  ACC_TRACE_(nvtxNameCudaEventA(event, name), ((void)event, (void)name));
}

#undef ACC_TRACE_
#include <acc/runtime/restore_macros.h>

#endif

#include <acc/target.h>
