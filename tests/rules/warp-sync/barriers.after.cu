#include <acc/target.h>
#define MEET() meet()
__device__ void log_async(int) {}
__device__ void sync() {}
__device__ void meet() { __syncwarp(); }
__device__ void meet(int) {}
template <class T> __device__ void meet_twice(T) { meet(); MEET(); }
__device__ void meet_on_device() {
#ifdef ACC_DEVICE_ARCH
  __syncthreads();
#endif
}
__device__ int by_name(volatile int *s, int t) {
  s[t] = t;
  log_async(t);
  sync();
  return s[t + 1]; // manual: warp-sync
}
__device__ int by_overload(volatile int *s, int t) {
  s[t] = t;
  meet(t);
  return s[t + 1]; // manual: warp-sync
}
__device__ int by_helpers(volatile int *s, int t) {
  s[t] = t;
  meet_twice(t);
  t = s[t + 1];
  s[t] = t;
  MEET();
  t = s[t + 1];
  s[t] = t;
  meet_on_device();
  return s[t + 1];
}
template <class T> __device__ T by_operators(volatile T *a, volatile T *b, volatile T *c, int t) {
  a[t] %= 2;
  b[t]++;
  c[t] >>= 1;
  T sum = a[t + 1]; // manual: warp-sync
  sum += b[t + 1]; // manual: warp-sync
  return sum + c[t + 1]; // manual: warp-sync
}
__device__ bool compares(volatile int *s, int t) {
  bool low = s[t] <= t;
  return low && s[t + 1] == t;
}
struct Lanes { volatile int cells[64]; };
struct Private { int cells[64]; };
__device__ int by_type(Private &own, int t) {
  own.cells[t] = t;
  return own.cells[t + 1];
}
__global__ void by_deduction(int t) {
  __shared__ Lanes lanes;
  auto *cells = lanes.cells;
  cells[t] = t;
  t = cells[t + 1]; // manual: warp-sync
}
#ifdef NEVER
__device__ int unparsed(volatile int *s, volatile int *r, int t) {
  r[t] = t;
  meet_twice(t);
  s[t] %= 2;
  log_async(t);
  return r[t + 1] + s[t + 1]; // manual: warp-sync
}
#endif
