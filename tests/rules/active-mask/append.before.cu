__device__ int joined(int *n) {
  return atomicAdd(n, __popc(__activemask())); // manual: active-mask
}
__device__ unsigned once() { return __activemask(); }
__device__ unsigned split(int key) { return __match_any_sync(__activemask(), key); }
__global__ void append(int *a, int *b) {
  if (threadIdx.x % 2) joined(a); else joined(b);
  *a = once() + split(*a) + split(*b);
}
