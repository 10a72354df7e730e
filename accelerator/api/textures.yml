# Textures, surfaces and arrays.
version: 1
library: textures
spelling:
  cuda: {acc: cuda}
  hip: {acc: hip}

parts:
  textures:
    header: acc/runtime.h
    declared_in: acc/runtime_api.h
    functions:
      - accCreateChannelDesc
      - accCreateChannelDescHalf
      - accCreateChannelDescHalf1
      - accCreateChannelDescHalf2
      - accCreateChannelDescHalf4
      - accGetChannelDesc
      - accMallocArray
      - accMalloc3DArray
      - accFreeArray
      - accArrayGetInfo
      - accMallocMipmappedArray
      - accGetMipmappedArrayLevel
      - accFreeMipmappedArray
      - accMemcpy2DToArray
      - accMemcpy2DToArrayAsync
      - accMemcpy2DFromArray
      - accMemcpy2DFromArrayAsync
      - accMemcpy2DArrayToArray
      - accMemcpyToArray
      - accMemcpyToArrayAsync
      - accMemcpyFromArray
      - accMemcpyFromArrayAsync
      - accMemcpyArrayToArray
      - accCreateTextureObject
      - accDestroyTextureObject
      - accGetTextureObjectResourceDesc
      - accGetTextureObjectTextureDesc
      - accGetTextureObjectResourceViewDesc
      - accCreateSurfaceObject
      - accDestroySurfaceObject
      - accGetSurfaceObjectResourceDesc
      - accDeviceGetTexture1DLinearMaxWidth
    types:
      - accArray
      - accArray_t
      - accArray_const_t
      - accMipmappedArray
      - accMipmappedArray_t
      - accMipmappedArray_const_t
      - accChannelFormatDesc
      - accResourceDesc
      - accResourceViewDesc: {hip: struct hipResourceViewDesc}
      - accTextureDesc
      - accTextureObject_t
      - accSurfaceObject_t
    constants:
      accArrayDefault: 0
      accArrayLayered: 1
      accArraySurfaceLoadStore: 2
      accArrayCubemap: 4
      accArrayTextureGather: 8
      accTextureType1D: 1
      accTextureType2D: 2
      accTextureType3D: 3
      accTextureType1DLayered: 0xf1
      accTextureType2DLayered: 0xf2
      accTextureTypeCubemap: 0x0c
      accTextureTypeCubemapLayered: 0xfc
      accSurfaceType1D: 1
      accSurfaceType2D: 2
      accSurfaceType3D: 3
      accSurfaceType1DLayered: 0xf1
      accSurfaceType2DLayered: 0xf2
      accSurfaceTypeCubemap: 0x0c
      accSurfaceTypeCubemapLayered: 0xfc
    enumerations:
      - tag: accChannelFormatKind
        values:
          accChannelFormatKindSigned: 0
          accChannelFormatKindUnsigned: 1
          accChannelFormatKindFloat: 2
          accChannelFormatKindNone: 3
          accChannelFormatKindUnsignedNormalized8X1: 5
          accChannelFormatKindUnsignedNormalized8X2: 6
          accChannelFormatKindUnsignedNormalized8X4: 7
          accChannelFormatKindUnsignedNormalized16X1: 8
          accChannelFormatKindUnsignedNormalized16X2: 9
          accChannelFormatKindUnsignedNormalized16X4: 10
          accChannelFormatKindSignedNormalized8X1: 11
          accChannelFormatKindSignedNormalized8X2: 12
          accChannelFormatKindSignedNormalized8X4: 13
          accChannelFormatKindSignedNormalized16X1: 14
          accChannelFormatKindSignedNormalized16X2: 15
          accChannelFormatKindSignedNormalized16X4: 16
      - tag: accResourceType
        values:
          accResourceTypeArray: 0
          accResourceTypeMipmappedArray: 1
          accResourceTypeLinear: 2
          accResourceTypePitch2D: 3
      - tag: accResourceViewFormat
        values:
          accResViewFormatNone: 0
          accResViewFormatUnsignedChar1: 1
          accResViewFormatUnsignedChar2: 2
          accResViewFormatUnsignedChar4: 3
          accResViewFormatSignedChar1: 4
          accResViewFormatSignedChar2: 5
          accResViewFormatSignedChar4: 6
          accResViewFormatUnsignedShort1: 7
          accResViewFormatUnsignedShort2: 8
          accResViewFormatUnsignedShort4: 9
          accResViewFormatSignedShort1: 10
          accResViewFormatSignedShort2: 11
          accResViewFormatSignedShort4: 12
          accResViewFormatUnsignedInt1: 13
          accResViewFormatUnsignedInt2: 14
          accResViewFormatUnsignedInt4: 15
          accResViewFormatSignedInt1: 16
          accResViewFormatSignedInt2: 17
          accResViewFormatSignedInt4: 18
          accResViewFormatHalf1: 19
          accResViewFormatHalf2: 20
          accResViewFormatHalf4: 21
          accResViewFormatFloat1: 22
          accResViewFormatFloat2: 23
          accResViewFormatFloat4: 24
      - tag: accTextureAddressMode
        values:
          accAddressModeWrap: 0
          accAddressModeClamp: 1
          accAddressModeMirror: 2
          accAddressModeBorder: 3
      - tag: accTextureFilterMode
        values:
          accFilterModePoint: 0
          accFilterModeLinear: 1
      - tag: accTextureReadMode
        values:
          accReadModeElementType: 0
          accReadModeNormalizedFloat: 1
      - tag: accSurfaceBoundaryMode
        values:
          accBoundaryModeZero: 0
          accBoundaryModeClamp: 1
          accBoundaryModeTrap: 2
    portable: [
      tex1Dfetch, tex2Dgather, tex1D, tex1DLod, tex1DGrad, tex2D, tex2DLod, tex2DGrad, tex3D,
      tex3DLod, tex3DGrad, tex1DLayered, tex1DLayeredLod, tex1DLayeredGrad, tex2DLayered,
      tex2DLayeredLod, tex2DLayeredGrad, texCubemap, texCubemapLod, texCubemapGrad,
      texCubemapLayered, texCubemapLayeredLod, texCubemapLayeredGrad, surf1Dread, surf1Dwrite,
      surf2Dread, surf2Dwrite, surf3Dread, surf3Dwrite, surf1DLayeredread, surf1DLayeredwrite,
      surf2DLayeredread, surf2DLayeredwrite, surfCubemapread, surfCubemapwrite,
      surfCubemapLayeredread, surfCubemapLayeredwrite,
    ]
    hip:
      own: [accCreateChannelDesc, accArrayGetInfo, "accMemcpyToArray*", "accMemcpyFromArray*",
        accChannelFormatDesc, accResourceDesc, accResourceViewDesc, accTextureDesc,
        accDeviceGetTexture1DLinearMaxWidth, accCreateTextureObject]
      unused: [accSurfaceBoundaryMode]
      hides: ["tex*", "surf*"]
      since:
        "6.0": ["acc*SurfaceObject"]
        "6.2": [accMemcpy2DArrayToArray]
      lacks:
        - names: ["accChannelFormatKind*Normalized*"]
          advice: >-
            Use a plain format of integers, and read it with accReadModeNormalizedFloat.
        - names: [accMemcpyArrayToArray]
          advice: >-
            Use accMemcpy2DArrayToArray.
        - names: [accGetSurfaceObjectResourceDesc]
          advice: >-
            HIP cannot be asked this. Keep the description beside the surface.
        - names: ["texCubemap*Grad", "surfCubemap*"]
          advice: >-
            Use a layered array, or keep this code under #ifndef ACC_BACKEND_HIP.
      differs:
        - names: [accArrayCubemap, texCubemap, texCubemapLayered, accMallocMipmappedArray]
          advice: >-
            On Linux, HIP refuses to make a cube map or a mipmap. Use a layered array or an array
            for each level, or keep this code under #ifndef ACC_BACKEND_HIP.
        - names: [tex2Dgather, "tex*Lod", "tex?D*Grad"]
          advice: >-
            gfx90a cannot do this, and gfx94x has no textures at all. Read the texels yourself, or
            waive this finding and leave those GPUs out of ACC_HIP_ARCH.
    policy:
      formerly_unmapped: true
      prefixes: [cudaArray, cudaMipmappedArray, cudaTexture, cudaGetTexture, cudaBindTexture,
        cudaSurface, cudaGetSurface, cudaResView, cudaChannelFormat, cudaCreateChannelDesc,
        cudaFormatMode]
      advice: >-
        Sparse, planar and block-compressed arrays, and untyped texture references, have no neutral
        form. Use a texture object on a plain array, or keep this code under #ifdef ACC_BACKEND_CUDA.
      headers:
        channel_descriptor.h: acc/runtime.h
        cuda_texture_types.h: acc/runtime.h
        cuda_surface_types.h: acc/runtime.h
        texture_types.h: acc/runtime.h
        texture_fetch_functions.h: acc/runtime.h
        texture_indirect_functions.h: acc/runtime.h
        surface_types.h: acc/runtime.h
        surface_functions.h: acc/runtime.h
        surface_indirect_functions.h: acc/runtime.h
      types:
        textureReference: {manual: ""}
        surfaceReference: {manual: ""}

  # CUDA 12 removed these, so every backend has them from the same header.
  texture_references:
    header: acc/texture_references.h
    headers:
      acc/texture_references.h:
        cuda: [acc/detail/texture_references.h]
        cpu: [acc/detail/texture_references.h]
        hip: [acc/detail/texture_references.h]
    policy:
      formerly_unmapped: true
      provides: [acc/runtime.h, acc/runtime_api.h]
      functions:
        cudaBindTexture: accBindTexture
        cudaBindTexture2D: accBindTexture2D
        cudaBindTextureToArray: accBindTextureToArray
        cudaBindTextureToMipmappedArray: accBindTextureToMipmappedArray
        cudaUnbindTexture: accUnbindTexture
        cudaGetTextureAlignmentOffset: accGetTextureAlignmentOffset
        cudaBindSurfaceToArray: accBindSurfaceToArray
