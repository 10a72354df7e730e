// Random numbers in kernels and in device memory. tests/reference/ checks the streams.
// Libraries: rand
#include <acc/rand_kernel.h>

#include "device_cases.h"

enum { threads = 64, blocks = 4, seed = 1234 };

template <class State> __global__ void first_uniforms(float *output, int stride) {
  const unsigned int rank = blockIdx.x * blockDim.x + threadIdx.x;
  State state;
  accrand_init(seed, rank, 0, &state);
  output[static_cast<size_t>(rank) * stride] = accrand_uniform(&state);
}

// An array from a generator starts with the first draws of successive subsequences.
template <class State> void kernel_and_host_agree(accrandRngType_t type, int stride) {
  const size_t count = size_t{threads} * blocks * stride;
  float *from_kernel = nullptr, *from_generator = nullptr;
  CHECK_OK(accMallocManaged(&from_kernel, count * sizeof(float)));
  CHECK_OK(accMallocManaged(&from_generator, count * sizeof(float)));
  accLaunch(first_uniforms<State>)(blocks, threads)(from_kernel, stride);

  accrandGenerator_t generator = nullptr;
  CHECK_OK(accrandCreateGenerator(&generator, type));
  CHECK_OK(accrandSetStream(generator, nullptr));
  CHECK_OK(accrandSetPseudoRandomGeneratorSeed(generator, seed));
  CHECK_OK(accrandGenerateUniform(generator, from_generator, count));
  CHECK_OK(accDeviceSynchronize());
  for (size_t i = 0; i < count; i += stride) CHECK_NEAR(from_kernel[i], from_generator[i], 0);
  CHECK_OK(accrandDestroyGenerator(generator));
  CHECK_OK(accFree(from_kernel));
  CHECK_OK(accFree(from_generator));
}

// The first dimension of the Sobol sequence has a single bit in each vector. Its points begin 0,
// 1/2, 3/4, 1/4, 3/8.
__global__ void first_dimension(Cases *cases, int zero) {
  accrandDirectionVectors32_t narrow;
  accrandDirectionVectors64_t wide;
  for (int k = 0; k < 32; ++k) narrow[k] = 1U << (31 - k);
  for (int k = 0; k < 64; ++k) wide[k] = 1ULL << (63 - k);
  accrandStateSobol32_t plain;
  accrand_init(narrow, zero + 1, &plain);
  CASE(accrand(&plain), 0x80000000);
  CASE(lrint(1e8 * accrand_normal_double(&plain)), 67448975);
  skipahead(1, &plain);
  CASE(accrand_uniform(&plain), 0.375f);
  accrandStateScrambledSobol64_t flipped;
  accrand_init(wide, 1ULL << 63, zero + 2, &flipped);
  CASE(accrand(&flipped), 1ULL << 62);
}

#ifndef ACC_BACKEND_HIP // It has no accrandGetDirectionVectors64.
enum { dimensions = 4, points = 64, sobol_offset = 1000 };

// A generator's arrays, one after another, each of `points` points.
struct SobolArrays {
  float uniform[dimensions][points], log_normal[dimensions][points];
  double log_normal_double[dimensions][points];
};

// A block is a dimension, and a thread is a point.
__global__ void sobol_points(accrandDirectionVectors64_t *vectors, SobolArrays *output) {
  const unsigned int dimension = blockIdx.x, point = threadIdx.x;
  accrandStateSobol64_t state;
  accrand_init(vectors[dimension], sobol_offset + point, &state);
  output->uniform[dimension][point] = accrand_uniform(&state);
  skipahead(points - 1, &state);
  output->log_normal[dimension][point] = accrand_log_normal(&state, 0.5f, 0.25f);
  skipahead(points - 1, &state);
  output->log_normal_double[dimension][point] = accrand_log_normal_double(&state, 0.5, 0.25);
}

static void sobol_kernel_and_host_agree() {
  SobolArrays *from_kernel = nullptr, *from_generator = nullptr;
  accrandDirectionVectors64_t *on_host = nullptr, *vectors = nullptr;
  CHECK_OK(accMallocManaged(&from_kernel, sizeof *from_kernel));
  CHECK_OK(accMallocManaged(&from_generator, sizeof *from_generator));
  CHECK_OK(accMalloc(&vectors, dimensions * sizeof *vectors));
  CHECK_OK(accrandGetDirectionVectors64(&on_host, ACCRAND_DIRECTION_VECTORS_64_JOEKUO6));
  CHECK_OK(accMemcpy(vectors, on_host, dimensions * sizeof *vectors, accMemcpyHostToDevice));
  accLaunch(sobol_points)(dimensions, points)(vectors, from_kernel);

  const size_t count = size_t{dimensions} * points;
  accrandGenerator_t generator = nullptr;
  CHECK_OK(accrandCreateGenerator(&generator, ACCRAND_RNG_QUASI_SOBOL64));
  CHECK_OK(accrandSetQuasiRandomGeneratorDimensions(generator, dimensions));
  CHECK_OK(accrandSetGeneratorOffset(generator, sobol_offset));
  CHECK_OK(accrandGenerateUniform(generator, from_generator->uniform[0], count));
  CHECK_OK(accrandGenerateLogNormal(generator, from_generator->log_normal[0], count, 0.5f, 0.25f));
  CHECK_OK(accrandGenerateLogNormalDouble(generator, from_generator->log_normal_double[0], count,
                                          0.5, 0.25));
  CHECK_OK(accDeviceSynchronize());
  for (int d = 0; d < dimensions; ++d) {
    for (int i = 0; i < points; ++i) {
      CHECK_NEAR(from_kernel->uniform[d][i], from_generator->uniform[d][i], 0);
      CHECK_NEAR(from_kernel->log_normal[d][i], from_generator->log_normal[d][i], 1e-5);
      CHECK_NEAR(from_kernel->log_normal_double[d][i], from_generator->log_normal_double[d][i],
                 1e-13);
    }
  }
  CHECK_OK(accrandDestroyGenerator(generator));
  CHECK_OK(accFree(vectors));
  CHECK_OK(accFree(from_kernel));
  CHECK_OK(accFree(from_generator));
}
#endif

// The known answer that Philox's authors publish for a zero key and counter.
__global__ void known_answer(Cases *cases, int zero) {
  accrandStatePhilox4_32_10_t state;
  accrand_init(zero, 0, 0, &state);
  const uint4 block = accrand4(&state);
  CASE(block.x, 0x6627e8d5), CASE(block.y, 0xe169c58d), CASE(block.z, 0xbc57ac4c),
      CASE(block.w, 0x9b00dbd8);
}

int main() {
  require_device();
  kernel_and_host_agree<accrandState>(ACCRAND_RNG_PSEUDO_XORWOW, 1);
  kernel_and_host_agree<accrandStateMRG32k3a_t>(ACCRAND_RNG_PSEUDO_MRG32K3A, 1);
  kernel_and_host_agree<accrandStatePhilox4_32_10_t>(ACCRAND_RNG_PSEUDO_PHILOX4_32_10, 4);
  run_cases(known_answer);
  run_cases(first_dimension);
#ifndef ACC_BACKEND_HIP
  sobol_kernel_and_host_agree();
#endif
  int version = 0;
  CHECK_OK(accrandGetVersion(&version));
  CHECK_EQ(version, ACCRAND_VERSION);
  return check_status();
}
