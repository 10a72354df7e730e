extern __shared__ int words[];
template <class A, class B> struct Pair { A a; B b; };
#define TILE(T, name) extern __shared__ T name##_tile[]

__global__ void alias(int *out) {
  extern volatile __shared__ int first[], rows[][2];
  __shared__ extern Pair<int, int> pairs[];
  TILE(int, own);
  words[threadIdx.x] = threadIdx.x;
  __syncthreads();
  *out = first[1] + rows[1][0] + pairs[1].b + own_tile[3];
}

int main() {
  int *out;
  cudaMallocManaged(&out, sizeof *out);
  alias<<<1, 4, 4 * sizeof(int)>>>(out);
  cudaDeviceSynchronize();
  return *out != 9;
}

__global__ void aligned(char *out) {
  extern __shared__ char before[] __attribute__((aligned(16)));
  *out = before[0];
}
