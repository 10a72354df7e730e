__device__ void tail(volatile float *s, int t) {
  s[t] += s[t + 2];
  s[t] += s[t + 1]; // manual: warp-sync
}
__global__ void looped(int t) {
  __shared__ int tile[64];
  volatile int *v = tile;
  for (int step = 16; step; step /= 2) v[t] += v[t + step]; // manual: warp-sync
}
__global__ void ordered(int t) {
  __shared__ volatile int tile[64];
  tile[t] = t;
  __syncwarp();
  int sum = tile[t + 1];
  __syncwarp();
  tile[t] = sum;
}
__global__ void flags(volatile int *global) {
  global[0] = 1;
  while (!global[1]) {}
}
