#include <gpuwrap.h>
#ifdef GPUWRAP_H
int prepare(gpuInfo info, void **memory) {
  gpuRange("prepare");
  gpuTune();
  gpuLegacyReset();
  gpuLegacyVersion();
  gpuAlloc(info.cores + info.clock, memory);
  return gpuSync() == GPU_OK;
}
#endif
