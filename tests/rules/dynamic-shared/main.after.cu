#include <acc/runtime.h>
ACC_EXTERN_SHARED int ACC_SHARED_ARRAY(words);
template <class A, class B> struct Pair { A a; B b; };
#define TILE(T, name) ACC_EXTERN_SHARED T ACC_SHARED_ARRAY(name##_tile)

__global__ void alias(int *out) {
  ACC_EXTERN_SHARED volatile  int ACC_SHARED_ARRAY(first), ACC_SHARED_ARRAY(rows, [2]);
  ACC_EXTERN_SHARED Pair<int, int> ACC_SHARED_ARRAY(pairs);
  TILE(int, own);
  words[threadIdx.x] = threadIdx.x;
  __syncthreads();
  *out = first[1] + rows[1][0] + pairs[1].b + own_tile[3];
}

int main() {
  int *out;
  accMallocManaged(&out, sizeof *out);
  accLaunch(alias)(1, 4, 4 * sizeof(int))(out);
  accDeviceSynchronize();
  return *out != 9;
}

__global__ void aligned(char *out) {
  __attribute__((aligned(16))) ACC_EXTERN_SHARED char ACC_SHARED_ARRAY(before) ;
  *out = before[0];
}
