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
  int version = 0;
  CHECK_OK(accrandGetVersion(&version));
  CHECK_EQ(version, ACCRAND_VERSION);
  return check_status();
}
