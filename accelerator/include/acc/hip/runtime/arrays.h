/* Arrays, and the copies of a number of bytes that may span several rows. HIP's own forms of those
 * copies are right only for a whole array. */
#ifndef ACC_HIP_RUNTIME_ARRAYS_H
#define ACC_HIP_RUNTIME_ARRAYS_H

ACC_HIP_API_ struct accChannelFormatDesc accCreateChannelDesc(int x, int y, int z, int w,
                                                              enum accChannelFormatKind kind) {
  const struct accChannelFormatDesc format = {x, y, z, w, kind};
  return format;
}

ACC_HIP_API_ accError_t accArrayGetInfo(struct accChannelFormatDesc *format,
                                        struct accExtent *extent, unsigned *flags,
                                        accArray_t array) {
  hipChannelFormatDesc theirs;
  hipExtent size;
  unsigned kind;
#if ACC_HIP_SINCE_(5, 6)
  const accError_t error = ACC_HIP_TRY_(hipArrayGetInfo(&theirs, &size, &kind, (hipArray_t)array));
  if (error) return error;
#else
  const hipArray_t fields = (hipArray_t)array;
  if (!fields) return accHipRefuse_(accErrorInvalidResourceHandle);
  theirs = fields->desc;
  size = make_hipExtent(fields->width, fields->height, fields->depth);
  kind = fields->type;
#endif
  if (format) accHipTo_accChannelFormatDesc(format, &theirs);
  if (extent) accHipTo_accExtent(extent, &size);
  if (flags) *flags = kind;
  return accSuccess;
}

/* Whether HIP can honour the address modes. It applies the first axis's mode to all axes, and its
 * border colour is always 0. */
ACC_HIP_API_ int accHipCanAddress_(const struct accResourceDesc *resource,
                                   const struct accTextureDesc *settings,
                                   const hipTextureDesc *theirs) {
  struct accExtent extent = {1, resource->resType == accResourceTypePitch2D, 0};
  unsigned flags = 0;
  int channel;
  if (resource->resType == accResourceTypeLinear) return 1;
  if (resource->resType == accResourceTypeArray)
    accArrayGetInfo(NULL, &extent, &flags, resource->res.array.array);
  for (channel = 0; channel < 4; ++channel)
    if (settings->addressMode[0] == accAddressModeBorder && settings->borderColor[channel] != 0)
      return 0;
  return (!extent.height || theirs->addressMode[1] == theirs->addressMode[0]) &&
         (!extent.depth || flags & accArrayLayered ||
          theirs->addressMode[2] == theirs->addressMode[0]);
}

ACC_HIP_API_ accError_t accCreateTextureObject(accTextureObject_t *texture,
                                               const struct accResourceDesc *resource,
                                               const struct accTextureDesc *settings,
                                               const struct accResourceViewDesc *view) {
  hipResourceDesc theirResource;
  hipTextureDesc theirSettings;
  struct hipResourceViewDesc theirView;
  memset(&theirResource, 0, sizeof theirResource);
  memset(&theirSettings, 0, sizeof theirSettings);
  memset(&theirView, 0, sizeof theirView);
  if (!resource || !accHipFrom_accResourceDesc(&theirResource, resource) || !settings ||
      !accHipFrom_accTextureDesc(&theirSettings, settings) ||
      (view && !accHipFrom_accResourceViewDesc(&theirView, view)))
    return accHipInvalid_accError_t();
  if (!accHipCanAddress_(resource, settings, &theirSettings)) return accHipUnsupported_accError_t();
  return ACC_HIP_TRY_(hipCreateTextureObject((hipTextureObject_t *)texture, &theirResource,
                                             &theirSettings, view ? &theirView : NULL));
}

/* Copies the rest of a row, then whole rows, then the start of one. One of `to` and `from` is NULL.
 */
ACC_HIP_API_ accError_t accHipCopyRows_(accArray_t array, size_t x, size_t y, char *to,
                                        const char *from, size_t bytes, enum accMemcpyKind kind,
                                        accStream_t stream) {
  struct accChannelFormatDesc format;
  struct accExtent extent;
  size_t row, done = 0;
  accError_t error = accArrayGetInfo(&format, &extent, NULL, array);
  if (error) return error;
  row = extent.width * (size_t)(format.x + format.y + format.z + format.w) / 8;
  if (x >= row || (!to && !from)) return accHipInvalid_accError_t();
  while (!error && done < bytes) {
    const size_t rest = bytes - done, width = rest < row - x ? rest : row - x;
    const size_t height = width == row ? rest / row : 1;
    error =
        to ? accMemcpy2DFromArrayAsync(to + done, width, array, x, y, width, height, kind, stream)
           : accMemcpy2DToArrayAsync(array, x, y, from + done, width, width, height, kind, stream);
    done += width * height;
    x = 0;
    y += height;
  }
  return error;
}

ACC_HIP_API_ accError_t accMemcpyToArrayAsync(accArray_t to, size_t x, size_t y, const void *from,
                                              size_t bytes, enum accMemcpyKind kind,
                                              accStream_t stream) {
  return accHipCopyRows_(to, x, y, NULL, (const char *)from, bytes, kind, stream);
}
ACC_HIP_API_ accError_t accMemcpyFromArrayAsync(void *to, accArray_const_t from, size_t x, size_t y,
                                                size_t bytes, enum accMemcpyKind kind,
                                                accStream_t stream) {
  return accHipCopyRows_((accArray_t)from, x, y, (char *)to, NULL, bytes, kind, stream);
}

ACC_HIP_API_ accError_t accMemcpyToArray(accArray_t to, size_t x, size_t y, const void *from,
                                         size_t bytes, enum accMemcpyKind kind) {
  const accError_t error = accMemcpyToArrayAsync(to, x, y, from, bytes, kind, NULL);
  return error ? error : accStreamSynchronize(NULL);
}
ACC_HIP_API_ accError_t accMemcpyFromArray(void *to, accArray_const_t from, size_t x, size_t y,
                                           size_t bytes, enum accMemcpyKind kind) {
  const accError_t error = accMemcpyFromArrayAsync(to, from, x, y, bytes, kind, NULL);
  return error ? error : accStreamSynchronize(NULL);
}

#endif
