// Inline PTX: ldmatrix, movmatrix and mma. The matrices hold small integers, so products are exact.
// Engine: compiled
// HIP: missing
#include "ptx.h"

#include <acc/half.h>

__device__ u32 group() { return threadIdx.x % 32 / 4; }
__device__ u32 member() { return threadIdx.x % 4; }

__global__ void loads() {
  alignas(16) __shared__ u16 rows[2][32][8];
  const u32 lane = threadIdx.x % 32;
  u16 *row = rows[threadIdx.x / 32][lane];
  for (u32 i = 0; i < 8; i++) row[i] = lane << 8 | i;
  __syncthreads();
  const u32 place = __cvta_generic_to_shared(row);
  u32 plain[4], turned[2];
  ACC_PTX(asm volatile(
      "ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];" : "=r"(plain[0]),
      "=r"(plain[1]), "=r"(plain[2]), "=r"(plain[3]) : "r"(place) : "memory"));
  ACC_PTX(asm volatile("ldmatrix.sync.aligned.m8n8.x2.trans.b16 {%0, %1}, [%2];" : "=r"(turned[0]),
                       "=r"(turned[1]) : "l"(row) : "memory"));
  row[0] = 0xffff;
  for (u32 m = 0; m < 4; m++)
    SAME(plain[m], ((8 * m + group()) << 8 | 2 * member()) * 0x10001 + 0x10000);
  for (u32 m = 0; m < 2; m++)
    SAME(turned[m], ((8 * m + 2 * member()) << 8 | group()) * 0x10001 + 0x1000000);
  GIVES32(turned[1], "movmatrix.sync.aligned.m8n8.trans.b16 %0, %1;", "r"(plain[1]));
}

// ---- Products ----

enum Kind { HALF, BFLOAT, SINGLE, SIGNED8, UNSIGNED8, SIGNED4, UNSIGNED4, BIT, DOUBLE };

__device__ u32 width_of(Kind kind) {
  const u32 widths[] = {16, 16, 32, 8, 8, 4, 4, 1, 64};
  return widths[kind];
}

__device__ int element(Kind kind, u32 matrix, u32 line, u32 k) {
  const u32 mixed = (matrix * 977 + line * 131 + k * 31 + unknown_zero) * 2654435761U >> 20;
  if (kind == BIT) return mixed % 2;
  return kind == UNSIGNED8 ? mixed % 256 : kind == UNSIGNED4 ? mixed % 16 : mixed % 7 - 3;
}

__device__ u64 encoded(Kind kind, int value) {
  if (kind == HALF) return __half_as_ushort(__int2half_rn(value));
  if (kind == BFLOAT || kind == SINGLE) return __float_as_uint(value) >> (32 - width_of(kind));
  return kind == DOUBLE ? __double_as_longlong(value) : value & ((1 << width_of(kind)) - 1);
}

__device__ u32 per_register(Kind kind) { return kind == DOUBLE ? 1 : 32 / width_of(kind); }

// The `word`th register of a row of A or a column of B.
__device__ __noinline__ u64 packed(Kind kind, u32 matrix, u32 line, u32 word) {
  u64 bits = 0;
  for (u32 i = 0; i < per_register(kind); i++)
    bits |= encoded(kind, element(kind, matrix, line, word * per_register(kind) + i))
            << i * width_of(kind);
  return bits;
}

struct Product {
  Kind sum, left, right;
  u32 depth;

  __device__ u64 a(u32 i) const {
    return packed(left, 0, group() + i % 2 * 8, member() + i / 2 * 4);
  }
  __device__ u64 b(u32 i) const { return packed(right, 1, group(), member() + i * 4); }

  // With the products of the first `terms` elements added.
  __device__ __noinline__ u64 entry(u32 row, u32 column, u32 terms) const {
    int total = element(HALF, 2, row, column);
    for (u32 k = 0; k < terms; k++)
      total += element(left, 0, row, k) * element(right, 1, column, k);
    return sum == SIGNED8 ? static_cast<u32>(total) : encoded(sum, total);
  }

  __device__ u64 result(u32 i, u32 terms) const {
    if (sum != HALF) return entry(group() + i / 2 * 8, 2 * member() + i % 2, terms);
    return entry(group() + i * 8, 2 * member(), terms) |
           entry(group() + i * 8, 2 * member() + 1, terms) << 16;
  }
};

constexpr Kind INT = SIGNED8;

#define A(i) "r"(static_cast<u32>(product.a(i)))
#define B(i) "r"(static_cast<u32>(product.b(i)))
#define D2 "+r"(d[0]), "+r"(d[1])
#define D4 D2, "+r"(d[2]), "+r"(d[3])
// Named for the registers of D, A and B.
#define FORM211(name) asm(name " {%0,%1}, {%2}, {%3}, {%0,%1};" : D2 : A(0), B(0))
#define FORM221(name) asm(name " {%0,%1}, {%2,%3}, {%4}, {%0,%1};" : D2 : A(0), A(1), B(0))
#define FORM242(name)                                                                              \
  asm(name " {%0,%1}, {%2,%3,%4,%5}, {%6,%7}, {%0,%1};" : D2 : A(0), A(1), A(2), A(3), B(0), B(1))
#define FORM421(name)                                                                              \
  asm(name " {%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};" : D4 : A(0), A(1), B(0))
#define FORM442(name)                                                                              \
  asm(name " {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"                                \
      : D4                                                                                         \
      : A(0), A(1), A(2), A(3), B(0), B(1))

#define MULTIPLIES(form, shape, types, ...)                                                        \
  do {                                                                                             \
    const Product product = {__VA_ARGS__};                                                         \
    u32 d[form / 100];                                                                             \
    for (u32 i = 0; i < form / 100; i++) d[i] = product.result(i, 0);                              \
    ACC_PTX(FORM##form("mma.sync.aligned." shape ".row.col." types));                              \
    for (u32 i = 0; i < form / 100; i++) SAME(d[i], product.result(i, product.depth));             \
  } while (0)

__global__ void real_products() {
  MULTIPLIES(221, "m16n8k8", "f16.f16.f16.f16", HALF, HALF, HALF, 8);
  MULTIPLIES(242, "m16n8k16", "f16.f16.f16.f16", HALF, HALF, HALF, 16);
  MULTIPLIES(421, "m16n8k8", "f32.f16.f16.f32", SINGLE, HALF, HALF, 8);
  MULTIPLIES(442, "m16n8k16", "f32.bf16.bf16.f32", SINGLE, BFLOAT, BFLOAT, 16);
  MULTIPLIES(421, "m16n8k4", "f32.tf32.tf32.f32", SINGLE, SINGLE, SINGLE, 4);
  MULTIPLIES(442, "m16n8k8", "f32.tf32.tf32.f32", SINGLE, SINGLE, SINGLE, 8);
}

__global__ void integer_products() {
  MULTIPLIES(211, "m8n8k16", "s32.s8.s8.s32", INT, SIGNED8, SIGNED8, 16);
  MULTIPLIES(421, "m16n8k16", "s32.u8.s8.s32", INT, UNSIGNED8, SIGNED8, 16);
  MULTIPLIES(442, "m16n8k32", "satfinite.s32.s8.u8.s32", INT, SIGNED8, UNSIGNED8, 32);
  MULTIPLIES(442, "m16n8k64", "s32.s4.u4.s32", INT, SIGNED4, UNSIGNED4, 64);
  MULTIPLIES(211, "m8n8k128", "s32.b1.b1.s32.and.popc", INT, BIT, BIT, 128);
}

__global__ void double_product() {
  const Product product = {DOUBLE, DOUBLE, DOUBLE, 4};
  u64 d[] = {product.result(0, 0), product.result(1, 0)};
  ACC_PTX(asm(
      "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1}, {%2}, {%3}, {%0,%1};" : "+l"(d[0]),
      "+l"(d[1]) : "l"(product.a(0)), "l"(product.b(0))));
  for (u32 i = 0; i < 2; i++) SAME(d[i], product.result(i, 4));
}

// Each pair of quads has a product of its own. Here they differ in their rows of A.
__global__ void quad_products() {
  const Product singles = {SINGLE, HALF, HALF, 4}, halves = {HALF, HALF, HALF, 4};
  const u32 lane = threadIdx.x % 32, high = lane / 16 * 4, first_row = (lane & 12) * 2 + high;
  u32 a[2], b[2], a_by_columns[2] = {}, b_by_rows[2] = {}, d[8];
  for (u32 i = 0; i < 4; i++) {
    a[i / 2] = packed(HALF, 0, first_row + member(), i / 2);
    b[i / 2] = packed(HALF, 1, high + member(), i / 2);
    a_by_columns[i / 2] |= encoded(HALF, element(HALF, 0, first_row + i, member())) << i % 2 * 16;
    b_by_rows[i / 2] |= encoded(HALF, element(HALF, 1, high + i, member())) << i % 2 * 16;
  }
  const auto single = [&](u32 i, u32 terms) {
    return singles.entry(first_row + (lane & 1) + (i & 2), (i & 4) + (lane & 2) + (i & 1), terms);
  };
  for (u32 i = 0; i < 8; i++) d[i] = single(i, 0);
  ACC_PTX(asm("mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f32 {%0,%1,%2,%3,%4,%5,%6,%7},"
              "{%8,%9}, {%10,%11}, {%0,%1,%2,%3,%4,%5,%6,%7};" : D4,
              "+r"(d[4]), "+r"(d[5]), "+r"(d[6]), "+r"(d[7]) : "r"(a[0]), "r"(a[1]), "r"(b[0]),
              "r"(b[1])));
  for (u32 i = 0; i < 8; i++) SAME(d[i], single(i, 4));

  const auto pair = [&](u32 i, u32 terms) {
    return halves.entry(first_row + member(), 2 * i, terms) |
           halves.entry(first_row + member(), 2 * i + 1, terms) << 16;
  };
  for (u32 i = 0; i < 4; i++) d[i] = pair(i, 0);
  ACC_PTX(asm("mma.sync.aligned.m8n8k4.col.row.f16.f16.f16.f16 {%0,%1,%2,%3}, {%4,%5}, {%6,%7},"
              "{%0,%1,%2,%3};" : D4 : "r"(a_by_columns[0]),
              "r"(a_by_columns[1]), "r"(b_by_rows[0]), "r"(b_by_rows[1])));
  for (u32 i = 0; i < 4; i++) SAME(d[i], pair(i, 4));
}

int main() {
  require_device();
  RUN(loads, 2, 64);
  RUN(real_products, 1, 64);
  RUN(integer_products, 1, 32);
  RUN(double_product, 1, 32);
  RUN(quad_products, 1, 32);
  return check_status();
}
