/* The types and constants of <acc/nvtx.h> on the CPU backend, with NVTX's values and layout. */
#ifndef ACC_CPU_NVTX_H
#define ACC_CPU_NVTX_H

#include <stdint.h>

#define ACC_TRACE_(on_cuda, on_cpu) on_cpu

#define ACCTX_VERSION 3
#define ACCTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(acctxEventAttributes_t))
#define ACCTX_NO_PUSH_POP_TRACKING (-2)

enum { ACCTX_COLOR_UNKNOWN, ACCTX_COLOR_ARGB };
enum { ACCTX_MESSAGE_UNKNOWN, ACCTX_MESSAGE_TYPE_ASCII, ACCTX_MESSAGE_TYPE_UNICODE };
enum {
  ACCTX_PAYLOAD_UNKNOWN,
  ACCTX_PAYLOAD_TYPE_UNSIGNED_INT64,
  ACCTX_PAYLOAD_TYPE_INT64,
  ACCTX_PAYLOAD_TYPE_DOUBLE,
  ACCTX_PAYLOAD_TYPE_UNSIGNED_INT32,
  ACCTX_PAYLOAD_TYPE_INT32,
  ACCTX_PAYLOAD_TYPE_FLOAT
};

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

#endif
