#include <dlfcn.h>
void *counter(void) { return dlsym(RTLD_NEXT, "cudaGetDeviceCount"); } // manual: dlopen
const char *label(void) { return "cudaFree"; }
