// Makes the arrays and textures of the tests, and evaluates an expression in a kernel.
#pragma once

#include "check.h"

#include <vector>

template <class Value, class Function> __global__ void evaluate(Value *result, Function function) {
  *result = function();
}

template <class Value, class Function> Value on_device(Function function) {
  Value *result = nullptr, value = {};
  CHECK_OK(accMalloc(&result, sizeof value));
  accLaunch(evaluate)(1, 1)(result, function);
  CHECK_OK(accMemcpy(&value, result, sizeof value, accMemcpyDeviceToHost));
  CHECK_OK(accFree(result));
  return value;
}

#define ON_DEVICE(Value, ...) on_device<Value>([=] __device__() -> Value { return __VA_ARGS__; })
// A GPU's filters are exact only to about a weight's step.
#define READS(want, ...) CHECK_NEAR(ON_DEVICE(float, __VA_ARGS__), want, 1e-4)

template <class Texel> void fill_array(accArray_t array, std::vector<Texel> texels) {
  accExtent extent = {};
  CHECK_OK(accArrayGetInfo(nullptr, &extent, nullptr, array));
  accMemcpy3DParms copy = {};
  copy.extent =
      make_accExtent(extent.width, extent.height + !extent.height, extent.depth + !extent.depth);
  texels.resize(copy.extent.width * copy.extent.height * copy.extent.depth);
  copy.srcPtr = make_accPitchedPtr(texels.data(), extent.width * sizeof(Texel), extent.width,
                                   copy.extent.height);
  copy.dstArray = array;
  copy.kind = accMemcpyHostToDevice;
  CHECK_OK(accMemcpy3D(&copy));
}

template <class Texel>
accArray_t array_of(const std::vector<Texel> &texels, accExtent extent, unsigned flags = 0,
                    accChannelFormatDesc format = accCreateChannelDesc<Texel>()) {
  accArray_t array = nullptr;
  CHECK_OK(accMalloc3DArray(&array, &format, extent, flags));
  fill_array(array, texels);
  return array;
}

// 0, 1, 2 and so on.
inline std::vector<float> counting(size_t count) {
  std::vector<float> values(count);
  for (size_t i = 0; i < count; i++) values[i] = static_cast<float>(i);
  return values;
}

inline accResourceDesc resource_of(accArray_t array) {
  accResourceDesc resource = {};
  resource.resType = accResourceTypeArray;
  resource.res.array.array = array;
  return resource;
}

inline accTextureDesc settings_of(accTextureAddressMode mode,
                                  accTextureFilterMode filter = accFilterModePoint,
                                  bool normalized = false) {
  accTextureDesc settings = {};
  for (accTextureAddressMode &each : settings.addressMode) each = mode;
  settings.filterMode = filter;
  settings.normalizedCoords = normalized;
  return settings;
}

inline accTextureObject_t texture_of(const accResourceDesc &resource,
                                     const accTextureDesc &settings,
                                     const accResourceViewDesc *view = nullptr) {
  accTextureObject_t texture = 0;
  CHECK_OK(accCreateTextureObject(&texture, &resource, &settings, view));
  return texture;
}
