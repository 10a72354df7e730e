/* The types of arrays, textures and surfaces. Each has the layout of CUDA's. */
#ifndef ACC_NEUTRAL_TEXTURES_TYPES_H
#define ACC_NEUTRAL_TEXTURES_TYPES_H

#include <acc/neutral/values/textures.h>

#include <stddef.h>

typedef struct accArray *accArray_t;
typedef const struct accArray *accArray_const_t;
typedef struct accMipmappedArray *accMipmappedArray_t;
typedef const struct accMipmappedArray *accMipmappedArray_const_t;
typedef unsigned long long accTextureObject_t, accSurfaceObject_t;

/* The bits of each channel. */
struct accChannelFormatDesc {
  int x, y, z, w;
  enum accChannelFormatKind f;
};

/* NOLINTNEXTLINE(bugprone-tagged-union-member-count): `reserved` gives it CUDA's size */
struct accResourceDesc {
  enum accResourceType resType;
  union {
    struct {
      accArray_t array;
    } array;
    struct {
      accMipmappedArray_t mipmap;
    } mipmap;
    struct {
      void *devPtr;
      struct accChannelFormatDesc desc;
      size_t sizeInBytes;
    } linear;
    struct {
      void *devPtr;
      struct accChannelFormatDesc desc;
      size_t width, height, pitchInBytes;
    } pitch2D;
    struct {
      int reserved[32];
    } reserved;
  } res;
  unsigned flags;
};

struct accResourceViewDesc {
  enum accResourceViewFormat format;
  size_t width, height, depth;
  unsigned firstMipmapLevel, lastMipmapLevel, firstLayer, lastLayer;
  unsigned reserved[16];
};

/* Wrapping and mirroring need `normalizedCoords`; without it they clamp, except on a cube. */
struct accTextureDesc {
  enum accTextureAddressMode addressMode[3];
  enum accTextureFilterMode filterMode;
  enum accTextureReadMode readMode;
  int sRGB;
  float borderColor[4];
  int normalizedCoords;
  unsigned maxAnisotropy;
  enum accTextureFilterMode mipmapFilterMode;
  float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
  int disableTrilinearOptimization, seamlessCubemap;
};

#endif
