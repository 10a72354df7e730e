// The kernels of acc.cu in OpenCL C, line for line. PoCL 3 has no sub-groups, so `shuffles` passes
// its values through local memory.

kernel void saxpy(int n, global const float *in, global float *out) {
  int i = get_global_id(0);
  if (i < n) out[i] = 2 * in[i] + out[i];
}

kernel void stencil(int n, global const float *in, global float *out) {
  int x = get_global_id(0), y = get_global_id(1);
  int i = y * n + x;
  if (x > 0 && y > 0 && x < n - 1 && y < n - 1)
    out[i] = in[i - 1] + in[i + 1] + in[i - n] + in[i + n] - 4 * in[i];
}

kernel void tree(int n, global const float *in, global float *out) {
  local float sums[BLOCK];
  int t = get_local_id(0), i = get_global_id(0);
  sums[t] = i < n ? in[i] : 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int step = BLOCK / 2; step > 0; step /= 2) {
    if (t < step) sums[t] += sums[t + step];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (t == 0) out[get_group_id(0)] = sums[0];
}

kernel void shuffles(int n, global const float *in, global float *out) {
  local float offers[BLOCK];
  int t = get_local_id(0), i = get_global_id(0);
  float sum = i < n ? in[i] : 0;
  for (int step = 16; step > 0; step /= 2) {
    offers[t] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);
    sum += offers[t % 32 + step < 32 ? t + step : t];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (i % 32 == 0) out[i / 32] = sum;
}

kernel void matmul(int n, global const float *in, global float *out) {
  local float a[TILE][TILE], b[TILE][TILE];
  int tx = get_local_id(0), ty = get_local_id(1), x = get_global_id(0), y = get_global_id(1);
  float sum = 0;
  for (int base = 0; base < n; base += TILE) {
    a[ty][tx] = in[y * n + base + tx];
    b[ty][tx] = in[(n + base + ty) * n + x];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < TILE; k++) sum += a[ty][k] * b[k][tx];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[y * n + x] = sum;
}

kernel void histogram(int n, global const float *in, global float *out) {
  int i = get_global_id(0);
  if (i < n) atomic_add((global int *)out + (int)in[i], 1);
}

kernel void compute(int n, global const float *in, global float *out) {
  int i = get_global_id(0);
  if (i >= n) return;
  uint state = (uint)in[i];
  for (int step = 0; step < COMPUTE_STEPS; step++) state = (state ^ state >> 15) * 2654435761U + 1;
  out[i] = (float)(state >> 8);
}

kernel void rows(int n, global const float *in, global float *out) {
  local float sums[BLOCK];
  int t = get_local_id(0), length = n / 16;
  float sum = 0;
  for (int i = t; i < length; i += BLOCK) sum += in[get_group_id(0) * length + i];
  sums[t] = sum;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int step = BLOCK / 2; step > 0; step /= 2) {
    if (t < step) sums[t] += sums[t + step];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (t == 0) out[get_group_id(0)] = sums[0];
}

kernel void permute(int n, global const float *in, global float *out) {
  int i = get_global_id(0), channels = n >> 17;
  if (i < n) out[i] = in[i % channels * (n / channels) + i / channels];
}

kernel void empty(int n, global const float *in, global float *out) {}
