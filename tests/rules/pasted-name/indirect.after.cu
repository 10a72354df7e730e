#include <acc/runtime.h>
#define CAT(a, b) a##b
#define GPU(name) CAT(acc, name)
void wait() { GPU(DeviceSynchronize)(); }
