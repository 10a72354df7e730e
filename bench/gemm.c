// accblasSgemm against the CBLAS under it, on the same memory, taking turns. See libraries.py.
#include "now.h"

#include <acc/blas.h>

#include <cblas.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Prints a line for each round: our seconds, and the CBLAS's.
int main(int argc, char **argv) {
  if (argc != 3) return 2;
  int n = (int)strtol(argv[1], NULL, 10), rounds = (int)strtol(argv[2], NULL, 10);
  size_t count = (size_t)n * (size_t)n;
  const float one = 1, zero = 0;
  float *A;
  accblasHandle_t handle;
  if (accblasCreate(&handle) || accMalloc((void **)&A, 4 * count * sizeof *A)) return 1;
  float *B = A + count, *C = B + count, *first = C + count;
  for (size_t i = 0; i < 2 * count; i++) A[i] = (float)(i % 7) - 3;

  for (int round = 0; round < rounds; round++) {
    double seconds[2];
    for (int turn = 0; turn < 2; turn++) {
      int direct = (round + turn) % 2;
      memset(C, 0, count * sizeof *C);
      double start = now();
      if (direct)
        cblas_sgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, n, n, n, 1, A, n, B, n, 0, C, n);
      else if (accblasSgemm(handle, ACCBLAS_OP_N, ACCBLAS_OP_N, n, n, n, &one, A, n, B, n, &zero, C,
                            n) ||
               accDeviceSynchronize())
        return 1;
      seconds[direct] = now() - start;
      if (turn == 0) memcpy(first, C, count * sizeof *C);
    }
    for (size_t i = 0; i < count; i++)
      if (first[i] != C[i]) return 1;
    printf("%f %f\n", seconds[0], seconds[1]);
  }
  return accFree(A) || accblasDestroy(handle);
}
