#include <acc/runtime.h>
#define TILE(name) __shared__ alignas(16) float name[4]
__global__ void misalignment(int *out) {
  __shared__ char first[1];
  __shared__ alignas(64) char plain[3];
  __shared__ alignas(float4) alignas(32) char both[3];
  TILE(tile);
  *out = (int)((size_t)plain % 64 + (size_t)both % 32 + (size_t)tile % 16 + sizeof first - 1);
}

int main() {
  int *out;
  accMallocManaged(&out, sizeof *out);
  accLaunch(misalignment)(1, 1)(out);
  accDeviceSynchronize();
  return *out;
}
