/* The fields that CUDA 13 removed from its device properties, as functions of the properties:
 * `prop.clockRate` is accDevicePropClockRate(prop). Part of <acc/runtime_api.h>. */
#ifndef ACC_RUNTIME_REMOVED_FIELDS_H
#define ACC_RUNTIME_REMOVED_FIELDS_H

/* <acc/cuda_names.h> may have made them the fields themselves. */
#undef accDevicePropClockRate
#undef accDevicePropMemoryClockRate
#undef accDevicePropComputeMode
#undef accDevicePropDeviceOverlap
#undef accDevicePropKernelExecTimeoutEnabled
#undef accDevicePropMaxTexture1DLinear
#undef accDevicePropSingleToDoublePrecisionPerfRatio

/* The functions are named in parentheses, so that a program's macro of that name does not
 * expand. */
static __inline__ int accAttributeOrZero_(enum accDeviceAttr attribute, int device) {
  int value = 0;
  return (accDeviceGetAttribute)(&value, attribute, device) == accSuccess ? value : 0;
}

/* Properties do not say which device they describe, but their bus address does. */
static __inline__ int accAttributeOfProperties_(enum accDeviceAttr attribute,
                                                const struct accDeviceProp *prop) {
  int count = 0, device;
  if ((accGetDeviceCount)(&count) != accSuccess) return 0;
  for (device = 0; device < count; ++device)
    if (accAttributeOrZero_(accDevAttrPciDomainId, device) == prop->pciDomainID &&
        accAttributeOrZero_(accDevAttrPciBusId, device) == prop->pciBusID &&
        accAttributeOrZero_(accDevAttrPciDeviceId, device) == prop->pciDeviceID)
      return accAttributeOrZero_(attribute, device);
  return 0;
}

static __inline__ int accDevicePropClockRate(struct accDeviceProp prop) {
  return accAttributeOfProperties_(accDevAttrClockRate, &prop);
}
static __inline__ int accDevicePropMemoryClockRate(struct accDeviceProp prop) {
  return accAttributeOfProperties_(accDevAttrMemoryClockRate, &prop);
}
static __inline__ int accDevicePropComputeMode(struct accDeviceProp prop) {
  return accAttributeOfProperties_(accDevAttrComputeMode, &prop);
}
static __inline__ int accDevicePropDeviceOverlap(struct accDeviceProp prop) {
  return accAttributeOfProperties_(accDevAttrGpuOverlap, &prop);
}
static __inline__ int accDevicePropKernelExecTimeoutEnabled(struct accDeviceProp prop) {
  return accAttributeOfProperties_(accDevAttrKernelExecTimeout, &prop);
}
static __inline__ int accDevicePropMaxTexture1DLinear(struct accDeviceProp prop) {
  return accAttributeOfProperties_(accDevAttrMaxTexture1DLinearWidth, &prop);
}
static __inline__ int accDevicePropSingleToDoublePrecisionPerfRatio(struct accDeviceProp prop) {
  return accAttributeOfProperties_(accDevAttrSingleToDoublePrecisionPerfRatio, &prop);
}

#endif
