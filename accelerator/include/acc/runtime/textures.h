/* Arrays, textures and surfaces: part of <acc/runtime_api.h>, which alone includes this.
 *
 * Kernels use them through tex2D, surf2Dwrite and their kin, which are part of the kernel dialect.
 * In C++, <acc/runtime.h> adds accCreateChannelDesc<Texel>() and accCreateChannelDescHalf(), with
 * the suffixes 1, 2 and 4. A format has 1, 2 or 4 channels of the same 8, 16 or 32 bits; any other
 * gives accErrorInvalidChannelDescriptor. An array that is not live gives
 * accErrorInvalidResourceHandle. */
#ifndef ACC_RUNTIME_TEXTURES_H
#define ACC_RUNTIME_TEXTURES_H

/* ---- Arrays ----
 * Sizes are in elements, and 0 for a dimension that the array lacks. The depth of a layered array
 * counts its layers, and that of a cubemap its faces. The caller frees each. */

/* Describes a texel by the bits of each channel. */
ACC_API_ struct accChannelFormatDesc accCreateChannelDesc(int x, int y, int z, int w,
                                                          enum accChannelFormatKind kind);
/* Allocate an array on the current device. An invalid shape gives accErrorInvalidValue. */
ACC_API_ accError_t accMallocArray(accArray_t *array, const struct accChannelFormatDesc *format,
                                   size_t width, size_t height ACC_DEFAULT_(0),
                                   unsigned flags ACC_DEFAULT_(0));
ACC_API_ accError_t accMalloc3DArray(accArray_t *array, const struct accChannelFormatDesc *format,
                                     struct accExtent extent, unsigned flags ACC_DEFAULT_(0));
/* NULL does nothing. A level of a mipmapped array gives accErrorInvalidValue. */
ACC_API_ accError_t accFreeArray(accArray_t array);
/* What the array was allocated with. Any result of the first may be NULL. */
ACC_API_ accError_t accArrayGetInfo(struct accChannelFormatDesc *format, struct accExtent *extent,
                                    unsigned *flags, accArray_t array);
ACC_API_ accError_t accGetChannelDesc(struct accChannelFormatDesc *format, accArray_const_t array);
/* An array with up to `levels` levels, each half the size of the one before, down to one element.
 * The mipmapped array owns its levels, and frees them with itself. */
ACC_API_ accError_t accMallocMipmappedArray(accMipmappedArray_t *mipmap,
                                            const struct accChannelFormatDesc *format,
                                            struct accExtent extent, unsigned levels,
                                            unsigned flags ACC_DEFAULT_(0));
ACC_API_ accError_t accGetMipmappedArrayLevel(accArray_t *array, accMipmappedArray_const_t mipmap,
                                              unsigned level);
ACC_API_ accError_t accFreeMipmappedArray(accMipmappedArray_t mipmap);

/* ---- Copies ----
 * Here x and widths are in bytes. accMemcpy3D takes arrays too, and counts their elements. */

/* Copy `height` rows of `width` bytes, from or to the position (x, y) of an array. */
ACC_API_ accError_t accMemcpy2DToArray(accArray_t to, size_t x, size_t y, const void *from,
                                       size_t pitch, size_t width, size_t height,
                                       enum accMemcpyKind kind);
ACC_API_ accError_t accMemcpy2DFromArray(void *to, size_t pitch, accArray_const_t from, size_t x,
                                         size_t y, size_t width, size_t height,
                                         enum accMemcpyKind kind);
ACC_API_ accError_t accMemcpy2DToArrayAsync(accArray_t to, size_t x, size_t y, const void *from,
                                            size_t pitch, size_t width, size_t height,
                                            enum accMemcpyKind kind,
                                            accStream_t stream ACC_DEFAULT_(0));
ACC_API_ accError_t accMemcpy2DFromArrayAsync(void *to, size_t pitch, accArray_const_t from,
                                              size_t x, size_t y, size_t width, size_t height,
                                              enum accMemcpyKind kind,
                                              accStream_t stream ACC_DEFAULT_(0));
ACC_API_ accError_t accMemcpy2DArrayToArray(
    accArray_t to, size_t toX, size_t toY, accArray_const_t from, size_t fromX, size_t fromY,
    size_t width, size_t height, enum accMemcpyKind kind ACC_DEFAULT_(accMemcpyDeviceToDevice));
/* Copy `bytes` bytes, which may span several rows. CUDA deprecates these. */
ACC_API_ accError_t accMemcpyToArray(accArray_t to, size_t x, size_t y, const void *from,
                                     size_t bytes, enum accMemcpyKind kind);
ACC_API_ accError_t accMemcpyFromArray(void *to, accArray_const_t from, size_t x, size_t y,
                                       size_t bytes, enum accMemcpyKind kind);
ACC_API_ accError_t accMemcpyToArrayAsync(accArray_t to, size_t x, size_t y, const void *from,
                                          size_t bytes, enum accMemcpyKind kind,
                                          accStream_t stream ACC_DEFAULT_(0));
ACC_API_ accError_t accMemcpyFromArrayAsync(void *to, accArray_const_t from, size_t x, size_t y,
                                            size_t bytes, enum accMemcpyKind kind,
                                            accStream_t stream ACC_DEFAULT_(0));
ACC_API_ accError_t accMemcpyArrayToArray(
    accArray_t to, size_t toX, size_t toY, accArray_const_t from, size_t fromX, size_t fromY,
    size_t bytes, enum accMemcpyKind kind ACC_DEFAULT_(accMemcpyDeviceToDevice));

/* ---- Objects ----
 * The caller destroys each, and keeps its resource alive until then. */

/* `view` may be NULL. Linear and pitched memory must have the device's texture alignments. Only
 * integers of 8 and 16 bits can be read as normalized floats (accErrorInvalidNormSetting), and only
 * what is read as a float can be filtered (accErrorInvalidFilterSetting). */
ACC_API_ accError_t accCreateTextureObject(accTextureObject_t *texture,
                                           const struct accResourceDesc *resource,
                                           const struct accTextureDesc *settings,
                                           const struct accResourceViewDesc *view);
ACC_API_ accError_t accDestroyTextureObject(accTextureObject_t texture);
/* Give what the object was created with. */
ACC_API_ accError_t accGetTextureObjectResourceDesc(struct accResourceDesc *resource,
                                                    accTextureObject_t texture);
ACC_API_ accError_t accGetTextureObjectTextureDesc(struct accTextureDesc *settings,
                                                   accTextureObject_t texture);
ACC_API_ accError_t accGetTextureObjectResourceViewDesc(struct accResourceViewDesc *view,
                                                        accTextureObject_t texture);
/* The resource must be an array. */
ACC_API_ accError_t accCreateSurfaceObject(accSurfaceObject_t *surface,
                                           const struct accResourceDesc *resource);
ACC_API_ accError_t accDestroySurfaceObject(accSurfaceObject_t surface);
ACC_API_ accError_t accGetSurfaceObjectResourceDesc(struct accResourceDesc *resource,
                                                    accSurfaceObject_t surface);
/* The most elements that a texture on linear memory can have. */
ACC_API_ accError_t accDeviceGetTexture1DLinearMaxWidth(size_t *width,
                                                        const struct accChannelFormatDesc *format,
                                                        int device);

#endif
