#include <dlfcn.h>
#include <stdio.h>
static const char *const candidates[] = {
    "libcudart.so.12", // manual: dlopen
    "/usr/lib/x86_64-linux-gnu/libnvidia-ml.so.1", // manual: dlopen
    "nvcuda.dll", // manual: dlopen
    "cublas64_12.dll", // manual: dlopen
};
static void *find(const char *name) { return dlsym(dlopen(candidates[0], RTLD_NOW), name); }
void *allocator(void) { return find("cudaMalloc"); } // manual: dlopen
void *driver(void) { return find("cuInit"); } // manual: dlopen
void complain(void) { puts("libcudart.so lacks cudaMalloc"); }
