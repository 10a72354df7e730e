// Bad accesses, and accesses that only look like them.
#include <cstdio>
#include <cstdlib>
#include <cstring>

__device__ int table[8];
__constant__ int weights[4] = {1, 2, 3, 4};
__device__ const int primes[3] = {2, 3, 5};

__global__ void past_the_end(char *bytes, int count) {
  bytes[count - 1] = 1;
  bytes[count] = 1;                        // out-of-bounds
  bytes[-1] = 1;                           // out-of-bounds
  *reinterpret_cast<int *>(bytes + 8) = 1; // out-of-bounds
  bytes[count * 1000000000LL] = 1;         // out-of-bounds
}

__global__ void past_variables(int *out, int eight) {
  __shared__ int first[8], second[8];
  ACC_EXTERN_SHARED int ACC_SHARED_ARRAY(dynamic);
  int local[8] = {};
  second[0] = first[7] = dynamic[7] = local[eight - 1] = 1;
  first[eight] = 1;               // out-of-bounds
  second[eight * 260] = 1;        // out-of-bounds
  dynamic[eight] = 1;             // out-of-bounds
  dynamic[7 - eight] = 1;         // out-of-bounds
  table[eight] = 1;               // out-of-bounds
  local[eight] = 1;               // out-of-bounds
  out[0] = weights[eight / 2];    // out-of-bounds
  out[1] = primes[eight / 2 - 1]; // out-of-bounds
  out[2] = local[eight - 1] + primes[eight / 4] + "text"[eight / 2];
}

__global__ void walk_local(int *out, int count) {
  int local[4];
  for (int *at = local; at != local + count; at++) *at = count; // out-of-bounds
  *out = local[count % 4];
}

struct alignas(128) Wide {
  char bytes[2 << 20];
};

__global__ void own_heap(int *out) {
  Wide *wide = new Wide;
  wide->bytes[0] = 1;
  *out = wide->bytes[0] / (reinterpret_cast<size_t>(wide) % alignof(Wide) == 0);
  delete wide;
  wide->bytes[0] = 2; // use-after-free
}

__global__ void store_null(int *nothing) {
  *nothing = 1; // out-of-bounds
}

__global__ void one_based(int *before, int count) {
  for (int i = 1; i <= count; i++) before[i] = i;
}

struct __attribute__((packed)) Packed {
  char tag;
  int value;
};

__global__ void misaligned(float *data) {
  *reinterpret_cast<float4 *>(data + 4) = make_float4(1, 2, 3, 4);
  *reinterpret_cast<float4 *>(data + 1) = make_float4(1, 2, 3, 4); // misaligned
  *reinterpret_cast<double *>(data + 1) = 1;                       // misaligned
  reinterpret_cast<Packed *>(data)->value = 1;
}

__global__ void use_freed(int *freed) {
  *freed = 1; // use-after-free
  int *own = new int[2];
  own[1] = 1;
  own[2] = 1; // out-of-bounds
  delete[] own;
  own[0] = 1; // use-after-free
}

struct Padded {
  char tag;
  double value;
  unsigned low : 3, high : 5;
};

__global__ void fill_fields(Padded *padded) {
  padded->tag = 1;
  padded->value = 2;
  padded->low = 3;
  padded->high = 4;
}

__global__ void copy_padded(Padded *padded) {
  __shared__ Padded kept;
  const Padded own = padded[0];
  kept = own;
  padded[1] = kept;
  padded[2] = padded[3]; // uninitialized
}

__global__ void read_unwritten(int *out, int *fresh, const int *managed, const int *from_host) {
  __shared__ int tile[2];
  if (blockIdx.x == 0) tile[1] = 1;
  out += 8 * blockIdx.x;
  out[0] = fresh[0]; // uninitialized
  out[1] = tile[1];  // uninitialized
  out[2] = *managed; // uninitialized
  out[3] = *from_host;
  out[4] = gridDim.x > 2 ? tile[0] : 0;
  atomicAdd(&fresh[1], 1); // uninitialized
  atomicExch(&fresh[2], 1);
}

__global__ void read_copied(int *out, const int *copied) {
  out[0] = copied[0];
  out[1] = copied[1]; // uninitialized
}

template <class Value> Value *allocate(size_t count) {
  Value *start;
  accMalloc(&start, count * sizeof(Value));
  return start;
}

int main() {
  int *out = allocate<int>(16), host[16] = {};
  accLaunch(past_the_end)(1, 1)(allocate<char>(10), 10);
  accLaunch(past_variables)(1, 1, 8 * sizeof(int))(out, 8);
  accLaunch(store_null)(1, 1)(nullptr);
  accLaunch(one_based)(1, 1)(out - 1, 16);
  void *variable;
  accGetSymbolAddress(&variable, table);
  accLaunch(one_based)(1, 1)(static_cast<int *>(variable) - 1, 1);
  accLaunch(walk_local)(1, 1)(out, 5);
  accLaunch(own_heap)(1, 1)(out);
  accLaunch(misaligned)(1, 1)(allocate<float>(8));
  accMemcpy(out, host, 17 * sizeof(int), accMemcpyHostToDevice); // out-of-bounds
  accMemset(out + 16, 0, 4);                                     // out-of-bounds
  accMemcpyToSymbol(table, host, sizeof host);                   // out-of-bounds

  int *freed = allocate<int>(1);
  accFree(freed);
  allocate<int>(1);
  accLaunch(use_freed)(1, 1)(freed);
  accMemcpy(host, freed, sizeof(int), accMemcpyDeviceToHost); // use-after-free

  Padded *padded = allocate<Padded>(4);
  accLaunch(fill_fields)(1, 1)(padded);
  accLaunch(copy_padded)(1, 1)(padded);
  int *managed, *from_host, *partly = allocate<int>(2), *copied = allocate<int>(2);
  accMallocManaged(&managed, sizeof(int));
  accMallocManaged(&from_host, sizeof(int));
  *from_host = 0;
  accLaunch(read_unwritten)(2, 1)(out, allocate<int>(3), managed, from_host);
  accMemcpy(host, partly, 2 * sizeof(int), accMemcpyDeviceToHost); // uninitialized
  accMemset(partly, 0, sizeof(int));
  accMemcpy(host, partly, 2 * sizeof(int), accMemcpyDeviceToHost);
  accMemcpy(copied, partly, 2 * sizeof(int), accMemcpyDeviceToDevice);
  accLaunch(read_copied)(1, 1)(out, copied);
  puts("done");
}
