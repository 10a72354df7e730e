// <acc/texture_references.h>: the texture and surface references that CUDA 12 removed, for C++.
// Every backend makes them of texture and surface objects.
//
//   __device__ accTextureReference<T, shape = accTextureType1D, mode = accReadModeElementType> t;
//   __device__ accSurfaceReference<void, shape = accSurfaceType1D> s;
//
// Kernels read them with tex2D(t, x, y), surf2Dwrite(value, s, x, y) and their kin. The host sets
// `normalized`, `filterMode`, `addressMode[]`, `sRGB` and the fields of mipmaps, before or after it
// binds the reference. Binding, and setting a field while it is bound, wait for the device.
//
//   accBindTexture(&offset, t, pointer, [format,] bytes = UINT_MAX)
//   accBindTexture2D(&offset, t, pointer, [format,] width, height, pitch)
//   accBindTextureToArray(t, array[, format])
//   accBindTextureToMipmappedArray(t, mipmap[, format])
//   accBindSurfaceToArray(s, array[, format])
//   accUnbindTexture(t)
//   accGetTextureAlignmentOffset(&offset, t)
//
// A reference or a format may be given by its address. The offset, which may be NULL, is always 0:
// tex1Dfetch counts from `pointer`, however that is aligned.
#ifndef ACC_TEXTURE_REFERENCES_H
#define ACC_TEXTURE_REFERENCES_H

#include <acc/detail/begin.h>

#include <acc/runtime.h>

#include ACC_BACKEND_PART_(texture_references)

#include <acc/detail/end.h>

#endif
