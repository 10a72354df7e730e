#include <acc/runtime.h>
#define ONE ACC_LAUNCH_CONFIG(1, 1)
#define RUN(kernel, configuration) kernel configuration()
__global__ void k();
void run() { RUN(k, ONE); } // manual: launch
