// Arrays and their copies, surfaces, and the descriptors that are refused.
#include "textures.h"

static void shapes() {
  const accChannelFormatDesc real = accCreateChannelDesc<float>(),
                             three = accCreateChannelDesc(8, 8, 8, 0, accChannelFormatKindUnsigned);
  const accChannelFormatDesc uneven = accCreateChannelDesc(8, 16, 0, 0, accChannelFormatKindSigned);
  accArray_t array = nullptr;
  CHECK_FAILS(accMallocArray(&array, &three, 4, 4), accErrorInvalidChannelDescriptor);
  CHECK_FAILS(accMallocArray(&array, &uneven, 4, 4), accErrorInvalidChannelDescriptor);
  CHECK_FAILS(accMallocArray(&array, &real, 1 << 20, 1), accErrorInvalidValue);
  CHECK_FAILS(accMalloc3DArray(&array, &real, {4, 0, 4}), accErrorInvalidValue);
  CHECK_FAILS(accMalloc3DArray(&array, &real, {4, 4, 5}, accArrayCubemap), accErrorInvalidValue);
  CHECK_FAILS(accMalloc3DArray(&array, &real, {4, 2, 6}, accArrayCubemap), accErrorInvalidValue);

  const accChannelFormatDesc wide = accCreateChannelDesc<ushort2>();
  CHECK_OK(accMalloc3DArray(&array, &wide, {5, 0, 3}, accArrayLayered));
  accChannelFormatDesc format = {};
  accExtent extent = {};
  unsigned flags = 0;
  CHECK_OK(accArrayGetInfo(&format, &extent, &flags, array));
  CHECK(format.x == 16 && format.y == 16 && format.z == 0 &&
        format.f == accChannelFormatKindUnsigned);
  CHECK(extent.width == 5 && extent.height == 0 && extent.depth == 3 && flags == accArrayLayered);
  CHECK_OK(accFreeArray(array));
  CHECK_OK(accFreeArray(nullptr));
}

static void copies() {
  accArray_t first = array_of(counting(12), {4, 3, 0}), second = array_of<float>({}, {4, 3, 0});
  float got[4] = {};
  CHECK_OK(accMemcpy2DArrayToArray(second, 8, 0, first, 4, 1, 8, 2));
  CHECK_OK(accMemcpy2DFromArray(got, 8, second, 8, 0, 8, 2, accMemcpyDeviceToHost));
  CHECK(got[0] == 5 && got[1] == 6 && got[2] == 9 && got[3] == 10);
  CHECK_OK(accMemcpy2DToArrayAsync(first, 12, 1, got, 4, 4, 2, accMemcpyHostToDevice));
  CHECK_FAILS(accMemcpy2DToArray(first, 12, 1, got, 8, 8, 1, accMemcpyHostToDevice),
              accErrorInvalidValue);
  CHECK_FAILS(accMemcpy2DToArray(first, 0, 2, got, 4, 4, 2, accMemcpyHostToDevice),
              accErrorInvalidValue);
  CHECK_FAILS(accMemcpy2DToArray(first, 0, 0, got, 4, 4, 1, accMemcpyDeviceToHost),
              accErrorInvalidMemcpyDirection);

  accMemcpy3DParms copy = {};
  copy.srcArray = first;
  copy.srcPos = make_accPos(2, 2, 0);
  copy.dstPtr = make_accPitchedPtr(got, sizeof got, 4, 1);
  copy.dstPos = make_accPos(2, 0, 0); // In the array's elements, though CUDA documents bytes.
  copy.extent = make_accExtent(2, 1, 1);
  copy.kind = accMemcpyDeviceToHost;
  CHECK_OK(accMemcpy3D(&copy));
  CHECK(got[2] == 10 && got[3] == 6);
  copy.srcPos.y = 3;
  CHECK_FAILS(accMemcpy3D(&copy), accErrorInvalidValue);
}

static void refused_textures() {
  accTextureObject_t texture = 0;
  const accResourceDesc integers = resource_of(array_of<int>({}, {4, 0, 0}));
  const accResourceDesc reals = resource_of(array_of<float>({}, {4, 0, 0}));
  accTextureDesc settings = settings_of(accAddressModeClamp, accFilterModeLinear);
  CHECK_FAILS(accCreateTextureObject(&texture, &integers, &settings, nullptr),
              accErrorInvalidFilterSetting);
  settings.filterMode = accFilterModePoint;
  settings.readMode = accReadModeNormalizedFloat;
  CHECK_FAILS(accCreateTextureObject(&texture, &integers, &settings, nullptr),
              accErrorInvalidNormSetting);
  CHECK_FAILS(accCreateTextureObject(&texture, &reals, &settings, nullptr),
              accErrorInvalidNormSetting);
  settings.readMode = accReadModeElementType;

  char *memory = nullptr;
  CHECK_OK(accMalloc(&memory, 4096));
  accResourceDesc resource = {};
  resource.resType = accResourceTypePitch2D;
  resource.res.pitch2D = {memory, accCreateChannelDesc<float>(), 4, 4, 20};
  CHECK_FAILS(accCreateTextureObject(&texture, &resource, &settings, nullptr),
              accErrorInvalidValue);
  resource.res.pitch2D = {memory + 4, accCreateChannelDesc<float>(), 4, 4, 32};
  CHECK_FAILS(accCreateTextureObject(&texture, &resource, &settings, nullptr),
              accErrorInvalidValue);
  resource.resType = accResourceTypeLinear;
  resource.res.linear = {memory + 4, accCreateChannelDesc<float>(), 64};
  CHECK_FAILS(accCreateTextureObject(&texture, &resource, &settings, nullptr),
              accErrorInvalidValue);

  texture = texture_of(reals, settings);
  CHECK_OK(accGetTextureObjectResourceDesc(&resource, texture));
  CHECK(resource.resType == accResourceTypeArray &&
        resource.res.array.array == reals.res.array.array);
  CHECK_OK(accDestroyTextureObject(texture));
}

static accSurfaceObject_t surface_of(accArray_t array) {
  const accResourceDesc resource = resource_of(array);
  accSurfaceObject_t surface = 0;
  CHECK_OK(accCreateSurfaceObject(&surface, &resource));
  return surface;
}

__global__ void read_outside(accSurfaceObject_t surface, float *out) {
  *out = surf2Dread<float>(surface, 16, 0);
}

void surfaces() {
  accArray_t array = array_of(counting(12), {4, 3, 0}, accArraySurfaceLoadStore);
  const auto plane = surface_of(array);
  const auto texture = texture_of(resource_of(array), settings_of(accAddressModeClamp));
  READS(6, surf2Dread<float>(plane, 8, 1));
  READS(3, surf2Dread<float2>(plane, 8, 0).y);
  READS(11, surf2Dread<float>(plane, 400, 9, accBoundaryModeClamp));
  READS(0, surf2Dread<float>(plane, 4, 3, accBoundaryModeZero));
  READS(0, surf2Dwrite(50.0f, plane, 4, 2), surf2Dwrite(60.0f, plane, 4, 5, accBoundaryModeZero),
        0.0f);
  READS(50, tex2D<float>(texture, 1, 2));
  const auto box = surface_of(array_of(counting(24), {4, 3, 2}, accArraySurfaceLoadStore));
  READS(12 + 4 + 1, surf3Dread<float>(box, 4, 1, 1));
  const auto lines =
      surface_of(array_of(counting(8), {4, 0, 2}, accArraySurfaceLoadStore | accArrayLayered));
  READS(7, surf1DLayeredread<float>(lines, 12, 1));
#ifndef ACC_BACKEND_HIP
  const auto cube =
      surface_of(array_of(counting(24), {2, 2, 6}, accArraySurfaceLoadStore | accArrayCubemap));
  READS(20 + 2, surfCubemapread<float>(cube, 0, 1, 5));
  CHECK_OK(accDestroySurfaceObject(cube));
#endif

  float *out = nullptr;
  CHECK_OK(accMalloc(&out, sizeof *out));
  accLaunch(read_outside)(1, 1)(plane, out);
  CHECK_EQ(accDeviceSynchronize(), accErrorIllegalAddress);
}

int main() {
  require_device();
  shapes();
  copies();
  refused_textures();
  surfaces();
  return check_status();
}
