// Memory that is used on the wrong side, or before the device is done with it.
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <sys/socket.h>
#include <vector>

__device__ int on_device;
__managed__ int shared_total;
int on_host;

__global__ void store(int *place) {
  *place = 1; // device-access
}

__global__ void produce(int *place) {
  *place = 1; // unsynchronized early, unsynchronized printed, unsynchronized other
}

__global__ void add_to_total() {
  shared_total += 1; // unsynchronized total
}

__global__ void signal(int *data, volatile int *flag) {
  *data = 1;
  __threadfence_system();
  *flag = 1;
}

static volatile int sink;

static void wrong_side() {
  int *device, local = 0;
  accMalloc(&device, 64 * sizeof(int));
  device[3] = 1;              // host-access
  sink = device[4];           // host-access
  sink = on_device;           // host-access
  fread(device, 4, 1, stdin); // host-access
  std::vector<int> pageable(1);
  accLaunch(store)(1, 1)(pageable.data());
  accLaunch(store)(1, 1)(&local);
  accLaunch(store)(1, 1)(&on_host);
  accMemcpy(device, device + 3, sizeof(int), accMemcpyHostToDevice); // host-access
  accMemcpy(&local, &on_host, sizeof(int), accMemcpyHostToDevice);   // device-access
  accMemcpy(&local, device, sizeof(int), accMemcpyDefault);
}

static void missing_waits() {
  int *managed, *pinned, *device;
  accStream_t one, other;
  accStreamCreate(&one);
  accStreamCreate(&other);
  accMallocManaged(&managed, 64 * sizeof(int));
  accMallocHost(&pinned, 64 * sizeof(int));
  accMalloc(&device, 64 * sizeof(int));

  accLaunch(produce)(1, 1, 0, one)(managed);
  sink = managed[1] = 2;
  sink = managed[0];                              // unsynchronized early
  fwrite(managed, 4, 1, fopen("/dev/null", "w")); // unsynchronized printed
  accStreamSynchronize(other);
  managed[0] = 3; // unsynchronized other
  accStreamSynchronize(one);
  sink = managed[0];

  accLaunch(add_to_total)(1, 1)();
  sink = shared_total; // unsynchronized total
  accDeviceSynchronize();
  sink = shared_total;

  memset(pinned, 0, 64 * sizeof(int));
  accMemcpyAsync(device, pinned, 32 * sizeof(int), accMemcpyDefault, one); // unsynchronized reuse
  sink = pinned[0];
  pinned[32] = 1;
  pinned[31] = 1;                                                     // unsynchronized reuse
  accMemcpyAsync(pinned, device, sizeof(int), accMemcpyDefault, one); // unsynchronized result
  sink = pinned[0];                                                   // unsynchronized result
  accLaunchHostFunc(one, [](void *data) { sink = *static_cast<int *>(data); }, pinned);
  accStreamSynchronize(one);

  accLaunch(signal)(1, 1, 0, one)(pinned, pinned + 40);
  while (!*static_cast<volatile int *>(pinned + 40)) continue;
  sink = pinned[0];
}

// The system reads a file into one half of a buffer while the other is being copied.
static void double_buffer() {
  constexpr size_t half = 10000;
  char *pinned, *device;
  accMallocHost(&pinned, 2 * half);
  accMalloc(&device, half);
  memset(pinned, 1, 2 * half);
  accMemcpyAsync(device, pinned, half, accMemcpyHostToDevice);
  FILE *zeros = fopen("/dev/zero", "r");
  if (fread(pinned + half, 1, half, zeros) != half || pinned[half] || !pinned[0]) exit(1);
  int ends[2];
  socketpair(AF_UNIX, SOCK_STREAM, 0, ends);
  accMemcpyAsync(device, pinned, half, accMemcpyHostToDevice);
  if (sendto(ends[0], pinned, 8, 0, nullptr, 0) != 8) exit(1);
  accFreeHost(pinned);
  sink = pinned[0]; // use-after-free
}

int main() {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);
  wrong_side();
  missing_waits();
  double_buffer();
  puts("done");
}
