// Launches that take the kernel itself and point to its arguments, and barriers across a grid.
#include "check.h"

#include <acc/groups.h>

struct Mixed {
  char tag;
  double real;
};

__global__ void store(long long *out, short small, Mixed mixed) {
  out[threadIdx.x] = small + mixed.tag + static_cast<long long>(mixed.real);
}

// In each round every block reads what the next one wrote in the round before.
__global__ void pass_round(long long *values, int rounds) {
  const acc::groups::grid_group grid = acc::groups::this_grid();
  const unsigned long long self = grid.thread_rank(), count = grid.size();
  values[self] = grid.is_valid() ? static_cast<long long>(self) : -1;
  for (int round = 0; round < rounds; round++) {
    grid.sync();
    const long long next = values[(self + blockDim.x) % count];
    acc::groups::sync(grid);
    values[self] = next;
  }
}

__global__ void note_validity(long long *out) { *out = acc::groups::this_grid().is_valid(); }

static void arguments_and_attributes(long long *out) {
  short small = 100;
  Mixed mixed = {20, 3.0};
  void *arguments[] = {static_cast<void *>(&out), &small, &mixed};
  CHECK_OK(accLaunchKernel(store, 1, 2, arguments));
  CHECK_OK(accDeviceSynchronize());
  CHECK(out[0] == 123 && out[1] == 123);

  accLaunchAttribute priority = {};
  priority.id = accLaunchAttributePriority;
  accLaunchConfig_t config = {1, 3, 0, nullptr, &priority, 1};
  CHECK_OK(accLaunchKernelEx(&config, store, out, 'a' - 'a' + 200, mixed));
  CHECK_OK(accDeviceSynchronize());
  CHECK_EQ(out[2], 223);
  CHECK_OK(accLaunchKernelEx(&config, note_validity, out));
  CHECK_OK(accDeviceSynchronize());
  CHECK_EQ(out[0], 0);

  priority.id = static_cast<accLaunchAttributeID>(15);
  CHECK_FAILS(accLaunchKernelEx(&config, note_validity, out), accErrorInvalidValue);
  CHECK(accLaunchKernel(store, 1, 2048, arguments) != accSuccess);
  CHECK(accGetLastError() != accSuccess);
}

static void whole_device() {
  enum { THREADS = 192, ROUNDS = 5 };
  int supported = 0, processors = 0, each = 0, rounds = ROUNDS;
  CHECK_OK(accDeviceGetAttribute(&supported, accDevAttrCooperativeLaunch, 0));
  CHECK(supported);
  CHECK_OK(accDeviceGetAttribute(&processors, accDevAttrMultiProcessorCount, 0));
  CHECK_OK(accOccupancyMaxActiveBlocksPerMultiprocessor(&each, pass_round, THREADS, 0));
  const int blocks = processors * each < 24 ? processors * each : 24, count = blocks * THREADS;
  long long *values = nullptr;
  CHECK_OK(accMallocManaged(&values, count * sizeof *values));
  void *arguments[] = {static_cast<void *>(&values), &rounds};
  CHECK_OK(accLaunchCooperativeKernel(pass_round, blocks, THREADS, arguments));
  CHECK_OK(accDeviceSynchronize());
  int wrong = 0;
  for (int i = 0; i < count; i++) wrong += values[i] != (i + ROUNDS * THREADS) % count;
  CHECK_EQ(wrong, 0);

  accLaunchAttribute cooperative = {};
  cooperative.id = accLaunchAttributeCooperative;
  cooperative.val.cooperative = 1;
  const accLaunchConfig_t config = {2, THREADS, 0, nullptr, &cooperative, 1};
  CHECK_OK(accLaunchKernelEx(&config, pass_round, values, 1));
  CHECK_OK(accDeviceSynchronize());
  CHECK_EQ(values[0], THREADS);

  CHECK_FAILS(accLaunchCooperativeKernel(pass_round, processors * each + 1, THREADS, arguments),
              accErrorCooperativeLaunchTooLarge);
#ifdef ACC_BACKEND_CPU // After a cooperative launch, a GPU may not notice.
  accLaunch(pass_round)(2, THREADS)(values, 1);
  CHECK_EQ(accDeviceSynchronize(), accErrorLaunchFailure);
#endif
}

int main() {
  require_device();
  long long *out = nullptr;
  CHECK_OK(accMallocManaged(&out, 4 * sizeof *out));
  arguments_and_attributes(out);
  whole_device();
  return check_status();
}
