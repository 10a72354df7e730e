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
typedef volatile float Lane;
__device__ void by_typedef(Lane *s, int t) { s[t] += s[t + 2]; s[t] += s[t + 1]; } // manual: warp-sync
__device__ void by_pointer(volatile int *s, int t) { *(s + t) = t; t = *(s + t + 1); } // manual: warp-sync
struct Row { volatile int cells[64]; };
__device__ void by_member(Row &r, int t) { r.cells[t] = t; t = r.cells[t + 1]; } // manual: warp-sync
__global__ void by_cast(int t) {
  __shared__ int cast[64];
  ((volatile int *)cast)[t] = t;
  t = ((volatile int *)cast)[t + 1]; // manual: warp-sync
}
__global__ void by_fence(int t) {
  __shared__ int fenced[64];
  fenced[t] = t;
  __threadfence_block();
  t = fenced[t + 1]; // manual: warp-sync
}
__global__ void broadcast(int *out, int warp) {
  __shared__ volatile int last[8];
  if (threadIdx.x % 32 == 31) last[warp] = *out;
  out[threadIdx.x] = last[warp]; // manual: warp-sync
}
