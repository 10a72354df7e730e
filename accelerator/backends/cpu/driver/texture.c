// Puts the driver's descriptions of arrays and textures in the runtime's terms. The flags of
// arrays, and the modes and view formats of textures, have the same values in both.
#include "context.h"

typedef struct {
  ACCDRVarray_format format;
  enum accChannelFormatKind kind;
  int bits;
} Format;

static const Format formats[] = {
    {ACCDRV_AD_FORMAT_UNSIGNED_INT8, accChannelFormatKindUnsigned, 8},
    {ACCDRV_AD_FORMAT_UNSIGNED_INT16, accChannelFormatKindUnsigned, 16},
    {ACCDRV_AD_FORMAT_UNSIGNED_INT32, accChannelFormatKindUnsigned, 32},
    {ACCDRV_AD_FORMAT_SIGNED_INT8, accChannelFormatKindSigned, 8},
    {ACCDRV_AD_FORMAT_SIGNED_INT16, accChannelFormatKindSigned, 16},
    {ACCDRV_AD_FORMAT_SIGNED_INT32, accChannelFormatKindSigned, 32},
    {ACCDRV_AD_FORMAT_HALF, accChannelFormatKindFloat, 16},
    {ACCDRV_AD_FORMAT_FLOAT, accChannelFormatKindFloat, 32},
};
enum { FORMAT_COUNT = sizeof formats / sizeof *formats };

static ACCDRVresult convert_format(ACCDRVarray_format format, unsigned channels,
                                   struct accChannelFormatDesc *converted) {
  const Format *row = formats;
  while (row < formats + FORMAT_COUNT && row->format != format) row++;
  REQUIRE(row < formats + FORMAT_COUNT && (channels == 1 || channels == 2 || channels == 4),
          ACCDRV_ERROR_INVALID_VALUE);
  int second = channels > 1 ? row->bits : 0, rest = channels > 2 ? row->bits : 0;
  *converted = (struct accChannelFormatDesc){row->bits, second, rest, rest, row->kind};
  return ACCDRV_SUCCESS;
}

// ---- Arrays ----

static ACCDRVresult convert_shape(const ACCDRV_ARRAY3D_DESCRIPTOR *descriptor,
                                  struct accChannelFormatDesc *format, struct accExtent *extent) {
  TRY(context_check());
  REQUIRE(descriptor, ACCDRV_ERROR_INVALID_VALUE);
  *extent = make_accExtent(descriptor->Width, descriptor->Height, descriptor->Depth);
  return convert_format(descriptor->Format, descriptor->NumChannels, format);
}

ACCDRVresult accdrvArray3DCreate(ACCDRVarray *array, const ACCDRV_ARRAY3D_DESCRIPTOR *descriptor) {
  struct accChannelFormatDesc format;
  struct accExtent extent;
  TRY(convert_shape(descriptor, &format, &extent));
  return RUNTIME(accMalloc3DArray((accArray_t *)array, &format, extent, descriptor->Flags));
}

ACCDRVresult accdrvArrayCreate(ACCDRVarray *array, const ACCDRV_ARRAY_DESCRIPTOR *descriptor) {
  REQUIRE(descriptor, ACCDRV_ERROR_INVALID_VALUE);
  ACCDRV_ARRAY3D_DESCRIPTOR whole = {descriptor->Width,  descriptor->Height,      0,
                                     descriptor->Format, descriptor->NumChannels, 0};
  return accdrvArray3DCreate(array, &whole);
}

ACCDRVresult accdrvArray3DGetDescriptor(ACCDRV_ARRAY3D_DESCRIPTOR *descriptor, ACCDRVarray array) {
  struct accChannelFormatDesc format = {0};
  struct accExtent extent = {0};
  unsigned flags = 0;
  TRY(IN_CONTEXT(accArrayGetInfo(&format, &extent, &flags, (accArray_t)array)));
  REQUIRE(descriptor, ACCDRV_ERROR_INVALID_VALUE);
  const Format *row = formats;
  while (row < formats + FORMAT_COUNT && (row->kind != format.f || row->bits != format.x)) row++;
  REQUIRE(row < formats + FORMAT_COUNT, ACCDRV_ERROR_NOT_SUPPORTED);
  unsigned channels = 1U + !!format.y + !!format.z + !!format.w;
  *descriptor = (ACCDRV_ARRAY3D_DESCRIPTOR){extent.width, extent.height, extent.depth,
                                            row->format,  channels,      flags};
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvArrayGetDescriptor(ACCDRV_ARRAY_DESCRIPTOR *descriptor, ACCDRVarray array) {
  ACCDRV_ARRAY3D_DESCRIPTOR whole;
  TRY(accdrvArray3DGetDescriptor(&whole, array));
  REQUIRE(descriptor && !whole.Depth, ACCDRV_ERROR_INVALID_VALUE);
  *descriptor =
      (ACCDRV_ARRAY_DESCRIPTOR){whole.Width, whole.Height, whole.Format, whole.NumChannels};
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvArrayDestroy(ACCDRVarray array) {
  REQUIRE(array, ACCDRV_ERROR_INVALID_HANDLE);
  return WHEN_STARTED(accFreeArray((accArray_t)array));
}

ACCDRVresult accdrvMipmappedArrayCreate(ACCDRVmipmappedArray *mipmap,
                                        const ACCDRV_ARRAY3D_DESCRIPTOR *descriptor,
                                        unsigned levels) {
  struct accChannelFormatDesc format;
  struct accExtent extent;
  TRY(convert_shape(descriptor, &format, &extent));
  return RUNTIME(accMallocMipmappedArray((accMipmappedArray_t *)mipmap, &format, extent, levels,
                                         descriptor->Flags));
}

ACCDRVresult accdrvMipmappedArrayGetLevel(ACCDRVarray *array, ACCDRVmipmappedArray mipmap,
                                          unsigned level) {
  return IN_CONTEXT(
      accGetMipmappedArrayLevel((accArray_t *)array, (accMipmappedArray_t)mipmap, level));
}

ACCDRVresult accdrvMipmappedArrayDestroy(ACCDRVmipmappedArray mipmap) {
  REQUIRE(mipmap, ACCDRV_ERROR_INVALID_HANDLE);
  return WHEN_STARTED(accFreeMipmappedArray((accMipmappedArray_t)mipmap));
}

// ---- Textures and surfaces ----

// Also gives the format of the resource's elements.
static ACCDRVresult convert_resource(const ACCDRV_RESOURCE_DESC *given,
                                     struct accResourceDesc *resource,
                                     struct accChannelFormatDesc *format) {
  TRY(context_check());
  REQUIRE(given && !given->flags, ACCDRV_ERROR_INVALID_VALUE);
  *resource = (struct accResourceDesc){.resType = (enum accResourceType)given->resType};
  accArray_t array = NULL;
  switch (given->resType) {
  case ACCDRV_RESOURCE_TYPE_ARRAY:
    resource->res.array.array = (accArray_t)given->res.array.hArray;
    return RUNTIME(accGetChannelDesc(format, resource->res.array.array));
  case ACCDRV_RESOURCE_TYPE_MIPMAPPED_ARRAY:
    resource->res.mipmap.mipmap = (accMipmappedArray_t)given->res.mipmap.hMipmappedArray;
    TRY(RUNTIME(accGetMipmappedArrayLevel(&array, resource->res.mipmap.mipmap, 0)));
    return RUNTIME(accGetChannelDesc(format, array));
  case ACCDRV_RESOURCE_TYPE_LINEAR:
    TRY(convert_format(given->res.linear.format, given->res.linear.numChannels, format));
    resource->res.linear.devPtr = pointer_to(given->res.linear.devPtr);
    resource->res.linear.desc = *format;
    resource->res.linear.sizeInBytes = given->res.linear.sizeInBytes;
    return ACCDRV_SUCCESS;
  case ACCDRV_RESOURCE_TYPE_PITCH2D:
    TRY(convert_format(given->res.pitch2D.format, given->res.pitch2D.numChannels, format));
    resource->res.pitch2D.devPtr = pointer_to(given->res.pitch2D.devPtr);
    resource->res.pitch2D.desc = *format;
    resource->res.pitch2D.width = given->res.pitch2D.width;
    resource->res.pitch2D.height = given->res.pitch2D.height;
    resource->res.pitch2D.pitchInBytes = given->res.pitch2D.pitchInBytes;
    return ACCDRV_SUCCESS;
  }
  return ACCDRV_ERROR_INVALID_VALUE;
}

static struct accTextureDesc convert_settings(const ACCDRV_TEXTURE_DESC *given,
                                              bool has_small_integers) {
  bool normalizes = has_small_integers && !(given->flags & ACCDRV_TRSF_READ_AS_INTEGER);
  struct accTextureDesc settings = {
      .filterMode = (enum accTextureFilterMode)given->filterMode,
      .readMode = normalizes ? accReadModeNormalizedFloat : accReadModeElementType,
      .sRGB = !!(given->flags & ACCDRV_TRSF_SRGB),
      .normalizedCoords = !!(given->flags & ACCDRV_TRSF_NORMALIZED_COORDINATES),
      .maxAnisotropy = given->maxAnisotropy,
      .mipmapFilterMode = (enum accTextureFilterMode)given->mipmapFilterMode,
      .mipmapLevelBias = given->mipmapLevelBias,
      .minMipmapLevelClamp = given->minMipmapLevelClamp,
      .maxMipmapLevelClamp = given->maxMipmapLevelClamp,
      .disableTrilinearOptimization = !!(given->flags & ACCDRV_TRSF_DISABLE_TRILINEAR_OPTIMIZATION),
      .seamlessCubemap = !!(given->flags & ACCDRV_TRSF_SEAMLESS_CUBEMAP),
  };
  for (int axis = 0; axis < 3; axis++)
    settings.addressMode[axis] = (enum accTextureAddressMode)given->addressMode[axis];
  for (int channel = 0; channel < 4; channel++)
    settings.borderColor[channel] = given->borderColor[channel];
  return settings;
}

static struct accResourceViewDesc convert_view(const ACCDRV_RESOURCE_VIEW_DESC *given) {
  return (struct accResourceViewDesc){
      .format = (enum accResourceViewFormat)given->format,
      .width = given->width,
      .height = given->height,
      .depth = given->depth,
      .firstMipmapLevel = given->firstMipmapLevel,
      .lastMipmapLevel = given->lastMipmapLevel,
      .firstLayer = given->firstLayer,
      .lastLayer = given->lastLayer,
  };
}

ACCDRVresult accdrvTexObjectCreate(ACCDRVtexObject *texture, const ACCDRV_RESOURCE_DESC *resource,
                                   const ACCDRV_TEXTURE_DESC *settings,
                                   const ACCDRV_RESOURCE_VIEW_DESC *view) {
  struct accResourceDesc its_resource;
  struct accChannelFormatDesc format = {0};
  TRY(convert_resource(resource, &its_resource, &format));
  REQUIRE(settings, ACCDRV_ERROR_INVALID_VALUE);
  bool has_small_integers = view && view->format != ACCDRV_RES_VIEW_FORMAT_NONE
                                ? view->format <= ACCDRV_RES_VIEW_FORMAT_SINT_4X16
                                : format.f != accChannelFormatKindFloat && format.x < 32;
  struct accTextureDesc its_settings = convert_settings(settings, has_small_integers);
  struct accResourceViewDesc its_view = view ? convert_view(view) : (struct accResourceViewDesc){0};
  return RUNTIME(
      accCreateTextureObject(texture, &its_resource, &its_settings, view ? &its_view : NULL));
}

ACCDRVresult accdrvSurfObjectCreate(ACCDRVsurfObject *surface,
                                    const ACCDRV_RESOURCE_DESC *resource) {
  struct accResourceDesc its_resource;
  TRY(convert_resource(resource, &its_resource, &(struct accChannelFormatDesc){0}));
  return RUNTIME(accCreateSurfaceObject(surface, &its_resource));
}

ACCDRVresult accdrvTexObjectDestroy(ACCDRVtexObject texture) {
  return IN_CONTEXT(accDestroyTextureObject(texture));
}

ACCDRVresult accdrvSurfObjectDestroy(ACCDRVsurfObject surface) {
  return IN_CONTEXT(accDestroySurfaceObject(surface));
}
