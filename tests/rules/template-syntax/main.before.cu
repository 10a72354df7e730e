#include <vector>
#define SAME(a, b) ((a) == (b))

template <int N> struct Lanes {
  int size = N;
  template <int K> __device__ int pick(int base) const { return base + N * K; }
  template <int A, int B> __device__ int both(int base) const { return base + A * B; }
  template <int K> __device__ static int twice(int base) { return base + 2 * K; }
};
__device__ int either(bool a, bool b) { return a + 2 * b; }

template <int N> __global__ void go(int *out) {
  Lanes<N> lanes, *pointer = &lanes;
  out[0] = lanes.pick<3>(1);
  out[1] = 1 + pointer->pick<(N + 1)>(0);
  out[2] = Lanes<N>::twice<4>(1);
  out[3] = SAME(lanes.pick <1>(0), N);
  out[4] = lanes.both<2, 3>(1) + lanes.template pick<0>(0) + Lanes<1>().pick<1>(0);
  out[5] = either(lanes.size < 9, N > (1)) + (lanes.size < 9 && N > (1));
  out[5] += lanes.size < 2 & N > (1);
}

template <class T> struct Runner {
  template <int V> void run(T *out);
  template <int V, class U> static int sum(U value);
};
template <class T> template <int V> void Runner<T>::run<V>(T *out) { go<V><<<1, 1>>>(out); }
template <class T> template <int V, class U> int Runner<T>::sum<V, U>(U value) { return V + value; }

int main() {
  int *out;
  cudaMallocManaged(&out, 6 * sizeof *out);
  Runner<int>().run<5>(out);
  cudaDeviceSynchronize();
  std::vector<int> got(out, out + 6), expected{16, 31, 9, 1, 8, 4};
  return got != expected || Runner<int>::sum<2>(3) != 5;
}
