#include <acc/runtime.h>
#include "helper.h"
#if !defined(ACC_KERNEL_COMPILER) || ACC_COMPILER_VERSION_MAJOR < 11 || ACC_RUNTIME_VERSION < 11000
#error needs __CUDACC_VER_MAJOR__ 11
#endif
int main() { return failed(accDeviceSynchronize()); }
