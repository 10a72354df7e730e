/* The types of <acc/driver.h>. Each has the layout of CUDA's. */
#ifndef ACC_NEUTRAL_DRIVER_TYPES_H
#define ACC_NEUTRAL_DRIVER_TYPES_H

#include <acc/neutral/uuid.h>
#include <acc/neutral/values/driver.h>

#include <stdint.h>
#include <stdlib.h>

typedef uint32_t accdrvuint32_t;
typedef uint64_t accdrvuint64_t;

/* ---- Handles and callbacks ---- */

typedef int ACCDRVdevice;
typedef unsigned long long ACCDRVdeviceptr, ACCDRVtexObject, ACCDRVsurfObject,
    ACCDRVmemGenericAllocationHandle;
typedef struct accUUID ACCDRVuuid;
typedef struct ACCDRVctx_st *ACCDRVcontext;
typedef struct ACCDRVmod_st *ACCDRVmodule;
typedef struct ACCDRVlinkState_st *ACCDRVlinkState;
typedef struct ACCDRVarray_st *ACCDRVarray;
typedef struct ACCDRVmipmappedArray_st *ACCDRVmipmappedArray;
typedef struct accFunctionObject *ACCDRVfunction;
typedef struct accStreamObject *ACCDRVstream;
typedef struct accEventObject *ACCDRVevent;
typedef struct accMemPoolObject *ACCDRVmemoryPool;

typedef void (*ACCDRVhostFn)(void *data);
typedef void (*ACCDRVstreamCallback)(ACCDRVstream stream, ACCDRVresult status, void *data);
typedef size_t (*ACCDRVoccupancyB2DSize)(int blockSize);

/* What these ask for has no neutral form: leave them 0. */
typedef struct ACCDRVctxCreateParams_st {
  void *execAffinityParams;
  int numExecAffinityParams;
  void *cigParams;
} ACCDRVctxCreateParams;

/* ---- Memory ---- */

/* Each side's type says which of its three places counts. Unified memory is in `...Device`. */
typedef struct ACCDRV_MEMCPY2D_st {
  size_t srcXInBytes, srcY;
  ACCDRVmemorytype srcMemoryType;
  const void *srcHost;
  ACCDRVdeviceptr srcDevice;
  ACCDRVarray srcArray;
  size_t srcPitch;
  size_t dstXInBytes, dstY;
  ACCDRVmemorytype dstMemoryType;
  void *dstHost;
  ACCDRVdeviceptr dstDevice;
  ACCDRVarray dstArray;
  size_t dstPitch;
  size_t WidthInBytes, Height;
} ACCDRV_MEMCPY2D;

/* A side's height is the number of rows in a slice, and its LOD is 0. */
typedef struct ACCDRV_MEMCPY3D_st {
  size_t srcXInBytes, srcY, srcZ, srcLOD;
  ACCDRVmemorytype srcMemoryType;
  const void *srcHost;
  ACCDRVdeviceptr srcDevice;
  ACCDRVarray srcArray;
  void *reserved0;
  size_t srcPitch, srcHeight;
  size_t dstXInBytes, dstY, dstZ, dstLOD;
  ACCDRVmemorytype dstMemoryType;
  void *dstHost;
  ACCDRVdeviceptr dstDevice;
  ACCDRVarray dstArray;
  void *reserved1;
  size_t dstPitch, dstHeight;
  size_t WidthInBytes, Height, Depth;
} ACCDRV_MEMCPY3D;

typedef struct ACCDRVmemLocation_st {
  ACCDRVmemLocationType type;
  int id;
} ACCDRVmemLocation;

typedef struct ACCDRVmemAccessDesc_st {
  ACCDRVmemLocation location;
  ACCDRVmemAccess_flags flags;
} ACCDRVmemAccessDesc;

/* `allocFlags` are hints, which change no result. */
typedef struct ACCDRVmemAllocationProp_st {
  ACCDRVmemAllocationType type;
  ACCDRVmemAllocationHandleType requestedHandleTypes;
  ACCDRVmemLocation location;
  void *win32HandleMetaData;
  struct {
    unsigned char compressionType, gpuDirectRDMACapable;
    unsigned short usage;
    unsigned char reserved[4];
  } allocFlags;
} ACCDRVmemAllocationProp;

/* ---- Arrays and textures ---- */

typedef struct ACCDRV_ARRAY_DESCRIPTOR_st {
  size_t Width, Height;
  ACCDRVarray_format Format;
  unsigned NumChannels;
} ACCDRV_ARRAY_DESCRIPTOR;

typedef struct ACCDRV_ARRAY3D_DESCRIPTOR_st {
  size_t Width, Height, Depth;
  ACCDRVarray_format Format;
  unsigned NumChannels, Flags;
} ACCDRV_ARRAY3D_DESCRIPTOR;

/* NOLINTNEXTLINE(bugprone-tagged-union-member-count): one member only gives the size. */
typedef struct ACCDRV_RESOURCE_DESC_st {
  ACCDRVresourcetype resType;
  union {
    struct {
      ACCDRVarray hArray;
    } array;
    struct {
      ACCDRVmipmappedArray hMipmappedArray;
    } mipmap;
    struct {
      ACCDRVdeviceptr devPtr;
      ACCDRVarray_format format;
      unsigned numChannels;
      size_t sizeInBytes;
    } linear;
    struct {
      ACCDRVdeviceptr devPtr;
      ACCDRVarray_format format;
      unsigned numChannels;
      size_t width, height, pitchInBytes;
    } pitch2D;
    struct {
      int reserved[32];
    } reserved;
  } res;
  unsigned flags;
} ACCDRV_RESOURCE_DESC;

typedef struct ACCDRV_TEXTURE_DESC_st {
  ACCDRVaddress_mode addressMode[3];
  ACCDRVfilter_mode filterMode;
  unsigned flags, maxAnisotropy;
  ACCDRVfilter_mode mipmapFilterMode;
  float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp, borderColor[4];
  int reserved[12];
} ACCDRV_TEXTURE_DESC;

typedef struct ACCDRV_RESOURCE_VIEW_DESC_st {
  ACCDRVresourceViewFormat format;
  size_t width, height, depth;
  unsigned firstMipmapLevel, lastMipmapLevel, firstLayer, lastLayer, reserved[16];
} ACCDRV_RESOURCE_VIEW_DESC;

#endif
