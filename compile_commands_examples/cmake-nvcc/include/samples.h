/* Statistics of 8-bit samples, worked out on the device. A failure ends the program. */
#ifndef SAMPLES_H
#define SAMPLES_H

#ifdef __cplusplus
extern "C" {
#endif

enum { SAMPLE_LEVELS = 256 };

typedef struct {
  unsigned char *on_device;
  int count;
} Samples;

Samples samples_upload(const unsigned char *values, int count);
void samples_free(Samples samples);

unsigned samples_sum(Samples samples);
void samples_histogram(Samples samples, unsigned counts[SAMPLE_LEVELS]);

#ifdef __cplusplus
}
#endif
#endif
