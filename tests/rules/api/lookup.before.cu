#define LOAD(library, f) dlsym(library, #f)
void *find(void *library) { return LOAD(library, cudaGetDeviceCount); } // manual: api
