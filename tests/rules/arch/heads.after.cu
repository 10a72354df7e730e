// Each function returns 1 in the device's pass and 0 in the host's.
#include <acc/runtime.h>
#define DECLARE(name) __device__ int name();
#define QUALIFIER __device__
#undef QUALIFIER
#define QUALIFIER
#define NOTHROW noexcept
#ifdef ACC_DEVICE_ARCH
#define ONLY_FOR_THE_DEVICE __device__
#else
#define ONLY_FOR_THE_DEVICE
#endif

struct alignas(16) Host {
  int by_reference() const & {
#ifdef ACC_GPU_ARCH
    return 1;
#else
    return 0;
#endif
  }
  int operator()() && NOTHROW {
#ifdef ACC_GPU_ARCH
    return 1;
#else
    return 0;
#endif
  }
  __device__ int on_device() const {
#ifdef ACC_DEVICE_ARCH
    return 1;
#else
    return 0;
#endif
  }
};

__device__ int overloaded(float);
int overloaded(int) { // differs: space
#ifdef ACC_GPU_ARCH
  return 1;
#else
  return 0;
#endif
}

DECLARE(unrelated)
QUALIFIER int after_macros() { // differs: space
#ifdef ACC_GPU_ARCH
  return 1;
#else
  return 0;
#endif
}

ONLY_FOR_THE_DEVICE inline int by_pass() {
#ifdef ACC_DEVICE_ARCH
  return 1;
#else
  return 0;
#endif
}

#ifdef NEVER
template <class T, class U = int> auto trailing(T) volatile && -> decltype(T()) requires Small<T> {
#ifdef ACC_GPU_ARCH
#endif
}
Host::Host() : first{1}, second(2) {
#ifdef ACC_GPU_ARCH
#endif
}
struct EXPORT(x) Plain : Base<size(1)> {
  __device__ Plain &operator=(const Plain &) & {
#ifdef ACC_DEVICE_ARCH
#endif
  }
};
#endif

#ifdef NEVER
__device__ int either() { return 1; }
#elif defined NOR_THIS
int either() {
#ifdef ACC_GPU_ARCH
#endif
}
#endif

__global__ void ask(int *out) { *out = Host().on_device(); }

int main() {
  int *out;
  accMallocManaged(&out, sizeof *out);
  accLaunch(ask)(1, 1)(out);
  accDeviceSynchronize();
  const Host host{};
  return *out != 1 || host.by_reference() || Host()() || overloaded(0) || after_macros();
}
