// accfftExecC2C against the FFTW under it, on the same memory, taking turns. See libraries.py.
#include "now.h"

#include <acc/fft.h>

#include <fftw3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Prints a line for each round: our seconds, and FFTW's.
int main(int argc, char **argv) {
  if (argc != 3) return 2;
  int n = (int)strtol(argv[1], NULL, 10), rounds = (int)strtol(argv[2], NULL, 10);
  accfftComplex *input;
  accfftHandle plan;
  if (accfftPlan1d(&plan, n, ACCFFT_C2C, 1) || accMalloc((void **)&input, 3 * sizeof *input * n))
    return 1;
  accfftComplex *output = input + n, *first = output + n;
  for (int i = 0; i < n; i++) input[i] = (accfftComplex){(float)(i % 7) - 3, (float)(i % 5)};
  fftwf_plan direct_plan = fftwf_plan_dft_1d(n, (fftwf_complex *)input, (fftwf_complex *)output,
                                             FFTW_FORWARD, FFTW_ESTIMATE);

  for (int round = 0; round < rounds; round++) {
    double seconds[2];
    for (int turn = 0; turn < 2; turn++) {
      int direct = (round + turn) % 2;
      memset(output, 0, n * sizeof *output);
      double start = now();
      if (direct)
        fftwf_execute(direct_plan);
      else if (accfftExecC2C(plan, input, output, ACCFFT_FORWARD) || accDeviceSynchronize())
        return 1;
      seconds[direct] = now() - start;
      if (turn == 0) memcpy(first, output, n * sizeof *output);
    }
    for (int i = 0; i < n; i++)
      if (first[i].x != output[i].x || first[i].y != output[i].y) return 1;
    printf("%.9f %.9f\n", seconds[0], seconds[1]);
  }
  fftwf_destroy_plan(direct_plan);
  return accFree(input) || accfftDestroy(plan);
}
