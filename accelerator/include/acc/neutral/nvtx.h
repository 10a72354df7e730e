/* <acc/nvtx.h>: NVTX's layouts, and functions that do nothing. */
#ifndef ACC_NEUTRAL_NVTX_H
#define ACC_NEUTRAL_NVTX_H

#include <stdint.h>

typedef uint64_t acctxRangeId_t;
typedef struct acctxDomainObject_ *acctxDomainHandle_t;

/* Zero it, then set `version` to ACCTX_VERSION and `size` to ACCTX_EVENT_ATTRIB_STRUCT_SIZE. Each
 * ...Type field says how to read the field after it. */
typedef struct {
  uint16_t version, size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType, reserved0;
  union {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
    uint32_t uiValue;
    int32_t iValue;
    float fValue;
  } payload;
  int32_t messageType;
  union {
    const char *ascii;
    const wchar_t *unicode;
  } message;
} acctxEventAttributes_t;

#include <acc/nvtx/events.h>

static __inline__ void acctxMarkA(const char *message) { (void)message; }
static __inline__ void acctxMarkEx(const acctxEventAttributes_t *event) { (void)event; }
static __inline__ int acctxRangePushA(const char *message) {
  (void)message;
  return ACCTX_NO_PUSH_POP_TRACKING;
}
static __inline__ int acctxRangePushEx(const acctxEventAttributes_t *event) {
  (void)event;
  return ACCTX_NO_PUSH_POP_TRACKING;
}
static __inline__ int acctxRangePop(void) { return ACCTX_NO_PUSH_POP_TRACKING; }
static __inline__ acctxRangeId_t acctxRangeStartA(const char *message) {
  (void)message;
  return 0;
}
static __inline__ acctxRangeId_t acctxRangeStartEx(const acctxEventAttributes_t *event) {
  (void)event;
  return 0;
}
static __inline__ void acctxRangeEnd(acctxRangeId_t range) { (void)range; }
static __inline__ acctxDomainHandle_t acctxDomainCreateA(const char *name) {
  (void)name;
  return 0;
}
static __inline__ void acctxDomainDestroy(acctxDomainHandle_t domain) { (void)domain; }
static __inline__ void acctxDomainMarkEx(acctxDomainHandle_t domain,
                                         const acctxEventAttributes_t *event) {
  (void)domain, (void)event;
}
static __inline__ int acctxDomainRangePushEx(acctxDomainHandle_t domain,
                                             const acctxEventAttributes_t *event) {
  (void)domain, (void)event;
  return ACCTX_NO_PUSH_POP_TRACKING;
}
static __inline__ int acctxDomainRangePop(acctxDomainHandle_t domain) {
  (void)domain;
  return ACCTX_NO_PUSH_POP_TRACKING;
}
static __inline__ acctxRangeId_t acctxDomainRangeStartEx(acctxDomainHandle_t domain,
                                                         const acctxEventAttributes_t *event) {
  (void)domain, (void)event;
  return 0;
}
static __inline__ void acctxDomainRangeEnd(acctxDomainHandle_t domain, acctxRangeId_t range) {
  (void)domain, (void)range;
}
static __inline__ void acctxNameCategoryA(uint32_t category, const char *name) {
  (void)category, (void)name;
}
static __inline__ void acctxNameOsThreadA(uint32_t thread, const char *name) {
  (void)thread, (void)name;
}
static __inline__ void acctxNameDeviceA(int device, const char *name) { (void)device, (void)name; }
static __inline__ void acctxNameStreamA(accStream_t stream, const char *name) {
  (void)stream, (void)name;
}
static __inline__ void acctxNameEventA(accEvent_t event, const char *name) {
  (void)event, (void)name;
}

#endif
