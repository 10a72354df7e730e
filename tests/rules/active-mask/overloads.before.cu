#define JOIN() lanes(0.0f)
__device__ unsigned lanes(int) { return __activemask(); }
__device__ unsigned lanes(float) { return __activemask(); } // manual: active-mask
__device__ unsigned lanes(double) { return 0; }
__global__ void ask(unsigned *out) { *out = lanes(1) + lanes(1.0) + JOIN() + JOIN(); }
