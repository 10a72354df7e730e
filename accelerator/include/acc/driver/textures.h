/* Part of <acc/driver.h>: arrays, textures and surfaces. */
#ifndef ACC_DRIVER_TEXTURES_H
#define ACC_DRIVER_TEXTURES_H

/* An array, which the caller destroys. It has 1, 2 or 4 channels, and 0 for each dimension that it
 * lacks. A cast turns it into the runtime's accArray_t. */
ACCDRVresult accdrvArrayCreate(ACCDRVarray *array, const ACCDRV_ARRAY_DESCRIPTOR *descriptor);
ACCDRVresult accdrvArray3DCreate(ACCDRVarray *array, const ACCDRV_ARRAY3D_DESCRIPTOR *descriptor);
ACCDRVresult accdrvArrayGetDescriptor(ACCDRV_ARRAY_DESCRIPTOR *descriptor, ACCDRVarray array);
ACCDRVresult accdrvArray3DGetDescriptor(ACCDRV_ARRAY3D_DESCRIPTOR *descriptor, ACCDRVarray array);
ACCDRVresult accdrvArrayDestroy(ACCDRVarray array);
/* The same with levels, each half the size of the one before. They belong to the whole. */
ACCDRVresult accdrvMipmappedArrayCreate(ACCDRVmipmappedArray *mipmap,
                                        const ACCDRV_ARRAY3D_DESCRIPTOR *descriptor,
                                        unsigned levels);
ACCDRVresult accdrvMipmappedArrayGetLevel(ACCDRVarray *array, ACCDRVmipmappedArray mipmap,
                                          unsigned level);
ACCDRVresult accdrvMipmappedArrayDestroy(ACCDRVmipmappedArray mipmap);

/* What kernels take as accTextureObject_t and accSurfaceObject_t. `view` may be NULL. Without
 * ACCDRV_TRSF_READ_AS_INTEGER, integers of 8 and 16 bits are read as normalised floats. */
ACCDRVresult accdrvTexObjectCreate(ACCDRVtexObject *texture, const ACCDRV_RESOURCE_DESC *resource,
                                   const ACCDRV_TEXTURE_DESC *settings,
                                   const ACCDRV_RESOURCE_VIEW_DESC *view);
ACCDRVresult accdrvTexObjectDestroy(ACCDRVtexObject texture);
ACCDRVresult accdrvSurfObjectCreate(ACCDRVsurfObject *surface,
                                    const ACCDRV_RESOURCE_DESC *resource);
ACCDRVresult accdrvSurfObjectDestroy(ACCDRVsurfObject surface);

#endif
