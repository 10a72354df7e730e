#include <acc/runtime.h>
#define TILE(name) alignas(16) __shared__ float name[4]
__global__ void misalignment(int *out) {
  __shared__ char first[1];
  alignas(64) __shared__ char plain[3];
  alignas(float4) alignas(32) __shared__ char both[3];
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
