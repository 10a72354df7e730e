#include <stdio.h>

#include "samples.h"

int main(void) {
  enum { COUNT = 1000, EXPECTED = 4500 };
  unsigned char values[COUNT];
  for (int i = 0; i < COUNT; i++) values[i] = (unsigned char)(i % 10);

  Samples samples = samples_upload(values, COUNT);
  unsigned sum = samples_sum(samples);
  samples_free(samples);
  printf("the sum is %u, and should be %d\n", sum, EXPECTED);
  return sum != EXPECTED;
}
