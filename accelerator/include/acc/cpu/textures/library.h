// The functions of libacc_cpu through which kernels use textures and surfaces. Nothing here is for
// users. A result is four channels of 32 bits, which are floats if the texture is read as floats.
#ifndef ACC_CPU_TEXTURES_LIBRARY_H
#define ACC_CPU_TEXTURES_LIBRARY_H

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

// In place of a number of axes: the coordinates are a direction.
enum { accCpuCubeAxes = 4 };

void accCpuFetch(unsigned long long texture, int x, unsigned *result);
void accCpuSample(unsigned long long texture, int axes, float x, float y, float z, int layer,
                  float level, unsigned *result);
// One channel of each of the four texels that a filter would read.
void accCpuGather(unsigned long long texture, float x, float y, int channel, unsigned *result);
// Each array has three coordinates.
float accCpuLevelOfGradients(unsigned long long texture, int axes, const float *at,
                             const float *alongX, const float *alongY);

// Where a value of `bytes` lies, or NULL if `boundary` says to read 0 and write nothing there.
void *accCpuFindInSurface(unsigned long long surface, int x, int y, int z, int bytes, int boundary);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
