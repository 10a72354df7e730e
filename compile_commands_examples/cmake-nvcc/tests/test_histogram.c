#include <stdio.h>

#include "samples.h"

int main(void) {
  enum { COUNT = 5000 };
  unsigned char values[COUNT];
  unsigned expected[SAMPLE_LEVELS] = {0}, found[SAMPLE_LEVELS];
  for (int i = 0; i < COUNT; i++) {
    values[i] = (unsigned char)(i * i % 251);
    expected[values[i]]++;
  }

  Samples samples = samples_upload(values, COUNT);
  samples_histogram(samples, found);
  samples_free(samples);
  int wrong = 0;
  for (int level = 0; level < SAMPLE_LEVELS; level++) wrong += found[level] != expected[level];
  printf("%d levels have a wrong count\n", wrong);
  return wrong != 0;
}
