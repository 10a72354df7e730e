// offload SOURCE SAVE DEVICE-BYTES HOST-BYTES: runs a model of square layers within a budget,
// doubles each layer's first weight, saves it, and prints the sum of the output and the peak
// resident bytes. On the CPU backend those include the device's memory. See libraries.py.
#include <acc/blas.h>
#include <acc/params.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(int status) {
  if (status == 0) return;
  fprintf(stderr, "status %d: %s\n", status, accParamsError());
  exit(1);
}

// getrusage would report the launching process's peak if that was higher.
static long peak_bytes(void) {
  FILE *status = fopen("/proc/self/status", "r");
  check(!status);
  char line[256];
  long peak = -1;
  while (fgets(line, sizeof line, status))
    if (strncmp(line, "VmHWM:", 6) == 0) peak = 1024 * strtol(line + 6, NULL, 10);
  fclose(status);
  return peak;
}

int main(int argc, char **argv) {
  if (argc != 5) return 2;
  size_t device_bytes = strtoul(argv[3], NULL, 10);
  accMemoryBudget budget = {&device_bytes, 1, strtoul(argv[4], NULL, 10)};
  accModel_t model;
  accblasHandle_t handle;
  accTensor weight;
  check(accblasCreate(&handle));
  check(accModelOpen(&model, argv[1]));
  check(accModelFillDeviceMap(model, &budget));
  check(accModelGetTensor(model, accModelTensorName(model, 0), &weight));

  const float one = 1, two = 2, zero = 0;
  int n = (int)weight.shape[0];
  float *x, sum = 0;
  check(accMallocManaged((void **)&x, 2 * sizeof *x * (size_t)n, accMemAttachGlobal));
  for (int i = 0; i < n; i++) x[i] = 1;
  for (size_t layer = 0; layer < accModelTensorCount(model); layer++) {
    const char *name = accModelTensorName(model, layer);
    check(accModelAcquire(model, name, accParamsReadWrite));
    check(accModelGetTensor(model, name, &weight));
    check(accblasSgemv(handle, ACCBLAS_OP_T, n, n, &one, weight.data, n, x, 1, &zero, x + n, 1));
    check(accblasScopy(handle, n, x + n, 1, x, 1));
    check(accblasSscal(handle, 1, &two, weight.data, 1));
    check(accModelRelease(model, name));
  }
  check(accblasSasum(handle, n, x, 1, &sum));
  check(accModelSave(model, argv[2], 100000000));
  printf("%g %ld\n", sum, peak_bytes());
  accModelDestroy(model);
  return accFree(x) || accblasDestroy(handle);
}
