// What kernels read from textures: each shape, and each address, filter and read mode.
#include "textures.h"

#include <acc/half.h>

#include <string.h>

// NOLINTBEGIN(bugprone-throwing-static-initialization): settings_of only fills a structure
static const accTextureDesc point = settings_of(accAddressModeClamp);
static const accTextureDesc linear = settings_of(accAddressModeClamp, accFilterModeLinear);
// NOLINTEND(bugprone-throwing-static-initialization)

void address_modes() {
  const accResourceDesc row = resource_of(array_of<float>({10, 20, 30, 40}, {4, 0, 0}));
  const auto clamp = texture_of(row, point);
  READS(10, tex1D<float>(clamp, -3));
  READS(20, tex1D<float>(clamp, 1.99f));
  READS(40, tex1D<float>(clamp, 1e30f));
  const auto wrap = texture_of(row, settings_of(accAddressModeWrap, accFilterModePoint, true));
  READS(20, tex1D<float>(wrap, 1.3f));
  READS(40, tex1D<float>(wrap, -0.1f));
  const auto mirror = texture_of(row, settings_of(accAddressModeMirror, accFilterModePoint, true));
  READS(30, tex1D<float>(mirror, 1.3f));
  READS(10, tex1D<float>(mirror, -0.1f));
  const auto unnormalized = texture_of(row, settings_of(accAddressModeWrap));
  READS(40, tex1D<float>(unnormalized, 5));

  accTextureDesc settings = settings_of(accAddressModeBorder, accFilterModeLinear);
  settings.borderColor[0] = 100;
  const auto border = texture_of(row, settings);
  READS(100, tex1D<float>(border, -2));
#ifndef ACC_BACKEND_HIP // A line is read as a plane's row, at y = 0.
  READS((70 + 100) / 2.0, tex1D<float>(border, 4));
#endif
  settings.addressMode[1] = accAddressModeClamp;
  const auto border_at_ends = texture_of(row, settings);
  READS(70, tex1D<float>(border_at_ends, 4));
  const auto around = texture_of(row, settings_of(accAddressModeWrap, accFilterModeLinear, true));
  READS(25, tex1D<float>(around, 0));
}

#ifndef ACC_BACKEND_HIP
void borders_have_the_format() {
  accTextureDesc settings = settings_of(accAddressModeBorder);
  const float colour[] = {0.2f, 0.5f, -3, 3};
  memcpy(settings.borderColor, colour, sizeof colour);
  const auto words = texture_of(resource_of(array_of<int>({1}, {1, 0, 0})), settings);
  CHECK_EQ(ON_DEVICE(int, tex1D<int>(words, -1)), 0x3e4ccccd);
  const accResourceDesc bytes = resource_of(array_of<uchar4>({}, {1, 0, 0}));
  const auto whole = texture_of(bytes, settings);
  CHECK_EQ(ON_DEVICE(uchar4, tex1D<uchar4>(whole, -1)).x, 0xcd);
  settings.readMode = accReadModeNormalizedFloat;
  const auto unit = texture_of(bytes, settings);
  READS(127.0 / 255, tex1D<float4>(unit, -1).y);
  READS(0, tex1D<float4>(unit, -1).z);
  READS(1, tex1D<float4>(unit, -1).w);
}
#endif

void weights() {
  const auto ramp = texture_of(resource_of(array_of<float>({0, 256}, {2, 0, 0})), linear);
  READS(0, tex1D<float>(ramp, 0.5f));
  READS(64, tex1D<float>(ramp, 0.75f));
  READS(25, tex1D<float>(ramp, 0.5f + 25.4f / 256));
  READS(26, tex1D<float>(ramp, 0.5f + 25.6f / 256));
  READS(256, tex1D<float>(ramp, 1.499f));

  const auto plane = texture_of(resource_of(array_of(counting(12), {4, 3, 0})), linear);
  READS(6, tex2D<float>(plane, 2.5f, 1.5f));
  READS(1.25 + 4 * 0.5, tex2D<float>(plane, 1.75f, 1));
  const auto box = texture_of(resource_of(array_of(counting(24), {4, 3, 2})), linear);
  READS(1.5 + 4 * 1.5 + 12 * 0.25, tex3D<float>(box, 2, 2, 0.75f));
}

void read_modes() {
  const accResourceDesc bytes = resource_of(array_of<uchar4>({{0, 51, 255, 188}}, {1, 0, 0}));
  const auto whole = texture_of(bytes, point);
  CHECK_EQ(ON_DEVICE(uchar4, tex1D<uchar4>(whole, 0)).w, 188);
  accTextureDesc settings = point;
  settings.readMode = accReadModeNormalizedFloat;
  const auto unit = texture_of(bytes, settings);
  READS(0.2, tex1D<float4>(unit, 0).y);
  const auto signs =
      texture_of(resource_of(array_of<short2>({{-32768, 32767}}, {1, 0, 0})), settings);
  READS(-1, tex1D<float2>(signs, 0).x);
  READS(1, tex1D<float2>(signs, 0).y);
  settings.sRGB = 1;
  const auto colours = texture_of(bytes, settings);
  CHECK_NEAR(ON_DEVICE(float4, tex1D<float4>(colours, 0)).y, 0.0331, 1e-3);
  READS(188.0 / 255, tex1D<float4>(colours, 0).w);

  const auto halves = texture_of(
      resource_of(array_of<half>({1.5f, -2.5f}, {2, 0, 0}, 0, accCreateChannelDescHalf())), linear);
  READS(-0.5, tex1D<float>(halves, 1));
  const auto one = texture_of(resource_of(array_of<int>({-7}, {1, 0, 0})), point);
  CHECK_EQ(ON_DEVICE(int4, tex1D<int4>(one, 0)).x, -7);
  CHECK_EQ(ON_DEVICE(int4, tex1D<int4>(one, 0)).y, 0);
  CHECK_EQ(ON_DEVICE(int4, tex1D<int4>(one, 0)).w, 0);
}

void plain_memory() {
  const unsigned words[] = {1, 0x7f800001, 3, 4};
  accResourceDesc resource = {};
  resource.resType = accResourceTypeLinear;
  CHECK_OK(accMalloc(&resource.res.linear.devPtr, sizeof words));
  CHECK_OK(accMemcpy(resource.res.linear.devPtr, words, sizeof words, accMemcpyHostToDevice));
  resource.res.linear.desc = accCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = 3 * sizeof *words;
  const auto line = texture_of(resource, point);
  CHECK_EQ(ON_DEVICE(unsigned, __float_as_uint(tex1Dfetch<float>(line, 1))), words[1]);
  CHECK_EQ(ON_DEVICE(unsigned, __float_as_uint(tex1Dfetch<float>(line, 3))), 0);
  CHECK_EQ(ON_DEVICE(unsigned, __float_as_uint(tex1Dfetch<float>(line, -1))), 0);

  resource = {};
  resource.resType = accResourceTypePitch2D;
  auto &rows = resource.res.pitch2D;
  rows.desc = accCreateChannelDesc<float>();
  rows.width = 4, rows.height = 3;
  CHECK_OK(accMallocPitch(&rows.devPtr, &rows.pitchInBytes, 16, 3));
  CHECK_OK(accMemcpy2D(rows.devPtr, rows.pitchInBytes, counting(12).data(), 16, 16, 3,
                       accMemcpyHostToDevice));
  const auto pitched = texture_of(resource, linear);
  READS(9, tex2D<float>(pitched, 9, 2));
}

void layers_and_gathers() {
  const accResourceDesc sheets = resource_of(array_of(counting(24), {4, 2, 3}, accArrayLayered));
  const auto layered = texture_of(sheets, linear);
  READS(8 + 4 + 1.5, tex2DLayered<float>(layered, 2, 1.5f, 1));
  READS(16, tex2DLayered<float>(layered, 0, 0, 7));
  const accResourceViewDesc later = {accResViewFormatFloat1, 4, 2, 3, 0, 0, 1, 2, {}};
  const auto viewed = texture_of(sheets, point, &later);
  READS(8, tex2DLayered<float>(viewed, 0, 0, 0));
  const auto lines =
      texture_of(resource_of(array_of(counting(8), {4, 0, 2}, accArrayLayered)), point);
  READS(6, tex1DLayered<float>(lines, 2.5f, 1));

#ifndef ACC_BACKEND_HIP
  READS(16, tex2DLayered<float>(layered, 0, 0, -1));
  const auto plane =
      texture_of(resource_of(array_of(counting(12), {4, 3, 0}, accArrayTextureGather)), point);
  const float4 four = ON_DEVICE(float4, tex2Dgather<float4>(plane, 2, 1));
  CHECK(four.x == 5 && four.y == 6 && four.z == 2 && four.w == 1);
#endif
}

#ifndef ACC_BACKEND_HIP
void cubes() {
  const accResourceDesc faces = resource_of(array_of(counting(24), {2, 2, 6}, accArrayCubemap));
  const auto cube = texture_of(faces, settings_of(accAddressModeClamp, accFilterModePoint, true));
  READS(0 + 1, texCubemap<float>(cube, 1, 0.5f, -0.5f));
  READS(4 + 0, texCubemap<float>(cube, -1, 0.5f, -0.5f));
  READS(8 + 1, texCubemap<float>(cube, 0.5f, 1, -0.5f));
  READS(12 + 3, texCubemap<float>(cube, 0.5f, -1, -0.5f));
  READS(16 + 1, texCubemap<float>(cube, 0.5f, 0.5f, 1));
  READS(20 + 0, texCubemap<float>(cube, 0.5f, 0.5f, -1));

  accTextureDesc settings = settings_of(accAddressModeClamp, accFilterModeLinear, true);
  const auto seamed = texture_of(faces, settings);
  READS(0, texCubemap<float>(seamed, 1, 0.5f, 0.75f));
  const auto wrapped = texture_of(faces, settings_of(accAddressModeWrap, accFilterModeLinear));
  READS(0.25 * 1, texCubemap<float>(wrapped, 1, 0.5f, 0.75f));
  settings.seamlessCubemap = 1;
  const auto seamless = texture_of(faces, settings);
  READS(0.25 * 17, texCubemap<float>(seamless, 1, 0.5f, 0.75f));

  const auto several = texture_of(
      resource_of(array_of(counting(12), {1, 1, 12}, accArrayCubemap | accArrayLayered)), point);
  READS(6 + 3, texCubemapLayered<float>(several, 0, -1, 0, 1));
}

void mipmaps() {
  accResourceDesc resource = {};
  resource.resType = accResourceTypeMipmappedArray;
  const accChannelFormatDesc format = accCreateChannelDesc<float>();
  CHECK_OK(accMallocMipmappedArray(&resource.res.mipmap.mipmap, &format, {8, 4, 0}, 4));
  accArray_t level = nullptr;
  for (unsigned i = 0; i < 4; i++) {
    CHECK_OK(accGetMipmappedArrayLevel(&level, resource.res.mipmap.mipmap, i));
    fill_array(level, std::vector<float>(32, static_cast<float>(100 * i)));
  }
  CHECK_FAILS(accGetMipmappedArrayLevel(&level, resource.res.mipmap.mipmap, 4),
              accErrorInvalidValue);

  // A mipmap's coordinates are normalized in any case.
  const auto absolute = texture_of(resource, settings_of(accAddressModeClamp));
  CHECK_OK(accGetMipmappedArrayLevel(&level, resource.res.mipmap.mipmap, 0));
  fill_array(level, counting(32));
  READS(2 * 8 + 4, tex2DLod<float>(absolute, 0.5f, 0.5f, 0));
  fill_array(level, std::vector<float>(32, 0));

  accTextureDesc settings = settings_of(accAddressModeClamp, accFilterModePoint, true);
  const auto clamped = texture_of(resource, settings);
  READS(0, tex2DLod<float>(clamped, 0.5f, 0.5f, 2));
  settings.maxMipmapLevelClamp = 3;
  const auto nearest = texture_of(resource, settings);
  READS(100, tex2DLod<float>(nearest, 0.5f, 0.5f, 1.4f));
  READS(200, tex2DLod<float>(nearest, 0.5f, 0.5f, 1.6f));
  READS(300, tex2DLod<float>(nearest, 0.5f, 0.5f, 9));
  READS(200, tex2DGrad<float>(nearest, 0.5f, 0.5f, make_float2(0.5f, 0), make_float2(0, 0.25f)));
  settings.mipmapFilterMode = accFilterModeLinear;
  settings.disableTrilinearOptimization = 1;
  settings.mipmapLevelBias = 1;
  const auto blended = texture_of(resource, settings);
  READS(125, tex2DLod<float>(blended, 0.5f, 0.5f, 0.25f));
  CHECK_OK(accDestroyTextureObject(blended));
  CHECK_OK(accFreeMipmappedArray(resource.res.mipmap.mipmap));
}
#endif

int main() {
  require_device();
  address_modes();
  weights();
  read_modes();
  plain_memory();
  layers_and_gathers();
#ifndef ACC_BACKEND_HIP
  borders_have_the_format();
  cubes();
  mipmaps();
#endif
  return check_status();
}
