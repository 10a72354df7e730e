// What devices are, and the settings that a device's contexts share.
#include "context.h"

#include <stdio.h>

ACCDRVresult accdrvDriverGetVersion(int *version) { return RUNTIME(accDriverGetVersion(version)); }
ACCDRVresult accdrvDeviceGetCount(int *count) { return WHEN_STARTED(accGetDeviceCount(count)); }

ACCDRVresult accdrvDeviceGet(ACCDRVdevice *device, int ordinal) {
  TRY(driver_check_device(ordinal));
  REQUIRE(device, ACCDRV_ERROR_INVALID_VALUE);
  *device = ordinal;
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvDeviceGetName(char *name, int size, ACCDRVdevice device) {
  struct accDeviceProp properties = {0};
  TRY(WHEN_STARTED(accGetDeviceProperties(&properties, device)));
  REQUIRE(name && size > 0, ACCDRV_ERROR_INVALID_VALUE);
  snprintf(name, (size_t)size, "%s", properties.name);
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvDeviceGetUuid(ACCDRVuuid *uuid, ACCDRVdevice device) {
  struct accDeviceProp properties = {0};
  TRY(WHEN_STARTED(accGetDeviceProperties(&properties, device)));
  REQUIRE(uuid, ACCDRV_ERROR_INVALID_VALUE);
  *uuid = properties.uuid;
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvDeviceTotalMem(size_t *bytes, ACCDRVdevice device) {
  struct accDeviceProp properties = {0};
  TRY(WHEN_STARTED(accGetDeviceProperties(&properties, device)));
  REQUIRE(bytes, ACCDRV_ERROR_INVALID_VALUE);
  *bytes = properties.totalGlobalMem;
  return ACCDRV_SUCCESS;
}

// The runtime uses the same numbers, and gives 0 for those that only the driver has.
ACCDRVresult accdrvDeviceGetAttribute(int *value, ACCDRVdevice_attribute attribute,
                                      ACCDRVdevice device) {
  TRY(WHEN_STARTED(accDeviceGetAttribute(value, (enum accDeviceAttr)attribute, device)));
  if (attribute == ACCDRV_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER ||
      attribute == ACCDRV_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED ||
      attribute == ACCDRV_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED ||
      attribute == ACCDRV_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED)
    *value = 1;
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvDeviceComputeCapability(int *major, int *minor, ACCDRVdevice device) {
  TRY(accdrvDeviceGetAttribute(major, ACCDRV_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device));
  return accdrvDeviceGetAttribute(minor, ACCDRV_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device);
}

ACCDRVresult accdrvDeviceGetPCIBusId(char *address, int size, ACCDRVdevice device) {
  return WHEN_STARTED(accDeviceGetPCIBusId(address, size, device));
}

ACCDRVresult accdrvDeviceGetByPCIBusId(ACCDRVdevice *device, const char *address) {
  return WHEN_STARTED(accDeviceGetByPCIBusId(device, address));
}

ACCDRVresult accdrvDeviceCanAccessPeer(int *can, ACCDRVdevice device, ACCDRVdevice peer) {
  return WHEN_STARTED(accDeviceCanAccessPeer(can, device, peer));
}

ACCDRVresult accdrvDeviceGetP2PAttribute(int *value, ACCDRVdevice_P2PAttribute attribute,
                                         ACCDRVdevice device, ACCDRVdevice peer) {
  return WHEN_STARTED(
      accDeviceGetP2PAttribute(value, (enum accDeviceP2PAttr)attribute, device, peer));
}

// ---- The current context's device ----

ACCDRVresult accdrvCtxSynchronize(void) { return IN_CONTEXT(accDeviceSynchronize()); }

ACCDRVresult accdrvCtxSetLimit(ACCDRVlimit limit, size_t value) {
  return IN_CONTEXT(accDeviceSetLimit((enum accLimit)limit, value));
}

ACCDRVresult accdrvCtxGetLimit(size_t *value, ACCDRVlimit limit) {
  return IN_CONTEXT(accDeviceGetLimit(value, (enum accLimit)limit));
}

ACCDRVresult accdrvCtxSetCacheConfig(ACCDRVfunc_cache config) {
  return IN_CONTEXT(accDeviceSetCacheConfig((enum accFuncCache)config));
}

ACCDRVresult accdrvCtxGetCacheConfig(ACCDRVfunc_cache *config) {
  enum accFuncCache found = accFuncCachePreferNone;
  TRY(IN_CONTEXT(accDeviceGetCacheConfig(&found)));
  REQUIRE(config, ACCDRV_ERROR_INVALID_VALUE);
  *config = (ACCDRVfunc_cache)found;
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvCtxGetStreamPriorityRange(int *least, int *greatest) {
  return IN_CONTEXT(accDeviceGetStreamPriorityRange(least, greatest));
}

ACCDRVresult accdrvCtxEnablePeerAccess(ACCDRVcontext peer, unsigned flags) {
  ACCDRVdevice device;
  TRY(context_get_device(peer, &device));
  ACCDRVresult result = IN_CONTEXT(accDeviceEnablePeerAccess(device, flags));
  return result == ACCDRV_ERROR_INVALID_DEVICE ? ACCDRV_ERROR_PEER_ACCESS_UNSUPPORTED : result;
}

ACCDRVresult accdrvCtxDisablePeerAccess(ACCDRVcontext peer) {
  ACCDRVdevice device;
  TRY(context_get_device(peer, &device));
  return IN_CONTEXT(accDeviceDisablePeerAccess(device));
}
