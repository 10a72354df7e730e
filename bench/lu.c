// accsolverDnDgetrf against the LAPACKE under it, on the same memory, taking turns. See
// libraries.py.
#include "now.h"

#include <acc/solver.h>

#include <lapacke.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Prints a line for each round: our seconds, and LAPACKE's.
int main(int argc, char **argv) {
  if (argc != 3) return 2;
  int n = (int)strtol(argv[1], NULL, 10), rounds = (int)strtol(argv[2], NULL, 10), lwork, *pivots;
  size_t count = (size_t)n * (size_t)n;
  double *A, *work;
  accsolverDnHandle_t handle;
  if (accsolverDnCreate(&handle) || accMalloc((void **)&A, 3 * count * sizeof *A) ||
      accsolverDnDgetrf_bufferSize(handle, n, n, A, n, &lwork) ||
      accMalloc((void **)&work, lwork * sizeof *work) ||
      accMalloc((void **)&pivots, (n + 1) * sizeof *pivots))
    return 1;
  double *original = A + count, *first = original + count;
  int *info = pivots + n;
  for (size_t i = 0; i < count; i++) original[i] = drand48() - 0.5;

  for (int round = 0; round < rounds; round++) {
    double seconds[2];
    for (int turn = 0; turn < 2; turn++) {
      int direct = (round + turn) % 2;
      memcpy(A, original, count * sizeof *A);
      double start = now();
      if (direct) // Without _work, it would first search the matrix for NaN.
        *info = LAPACKE_dgetrf_work(LAPACK_COL_MAJOR, n, n, A, n, pivots);
      else if (accsolverDnDgetrf(handle, n, n, A, n, work, pivots, info) || accDeviceSynchronize())
        return 1;
      seconds[direct] = now() - start;
      if (*info) return 1;
      if (turn == 0) memcpy(first, A, count * sizeof *A);
    }
    for (size_t i = 0; i < count; i++)
      if (first[i] != A[i]) return 1;
    printf("%.9f %.9f\n", seconds[0], seconds[1]);
  }
  return accFree(A) || accFree(work) || accFree(pivots) || accsolverDnDestroy(handle);
}
