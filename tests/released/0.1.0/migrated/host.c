#include <acc/runtime.h>

int device_count(void) {
  accError_t (*ask)(int *) = accGetDeviceCount;
  int count = 0;
#if ACC_RUNTIME_VERSION >= 11000
  ask(&count);
#endif
  return count;
}
