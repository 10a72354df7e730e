#include <dlfcn.h>
const char *backend = "cuda";
void *entry(void) { return dlsym(dlopen("libcuda_backend.so", RTLD_NOW), "cudaPluginMain"); }
void *others(void) { return dlopen("libcurl.so.4", RTLD_NOW); }
