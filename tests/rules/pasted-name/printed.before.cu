#define CALL(vendor, name) (vendor##name(), #vendor)
#define JOIN(a, b) a##b
#define ASYNC(function) JOIN(function, Async)
const char *wait() { return CALL(cuda, DeviceSynchronize); } // manual: pasted-name
#ifdef LATER
void clear(void *p) { ASYNC(cudaMemset)(p, 0, 1); } // manual: api
#endif
