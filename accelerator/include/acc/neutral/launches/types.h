/* The types of launches by address. Each has the layout of CUDA's. */
#ifndef ACC_NEUTRAL_LAUNCHES_TYPES_H
#define ACC_NEUTRAL_LAUNCHES_TYPES_H

#include <acc/neutral/types.h>
#include <acc/neutral/vector_types.h>

typedef struct accFunctionObject *accFunction_t;

/* Macros, so that `enum` or `union` may precede either name of each. */
#define accLaunchAttributeID accStreamAttrID
#define accLaunchAttributeValue accStreamAttrValue

typedef struct accLaunchAttribute {
  accLaunchAttributeID id;
  char pad[4];
  accLaunchAttributeValue val;
} accLaunchAttribute;

typedef struct accLaunchConfig_t {
  dim3 gridDim, blockDim;
  size_t dynamicSmemBytes;
  accStream_t stream;
  accLaunchAttribute *attrs;
  unsigned numAttrs;
} accLaunchConfig_t;

#endif
