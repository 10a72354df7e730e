/* The types of <acc/fft_xt.h>. */
#ifndef ACC_NEUTRAL_FFT_XT_TYPES_H
#define ACC_NEUTRAL_FFT_XT_TYPES_H

/* Each device's part of the data, with its size in bytes. */
typedef struct accXtDesc_t {
  int version;
  int nGPUs;
  int GPUs[64];
  void *data[64];
  size_t size[64];
  void *cudaXtState;
} accXtDesc;

typedef struct accLibXtDesc_t {
  int version;
  accXtDesc *descriptor;
  int library;
  int subFormat; /* An accfftXtSubFormat. */
  void *libDescriptor;
} accLibXtDesc;

#endif
