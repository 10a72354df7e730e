#ifdef OTHER_VENDOR
typedef otherStream cudaStream_t; // manual: api
void wait(cudaStream_t);
#endif
#ifdef TRACE
#include <acc/runtime.h>
void trace(accStream_t);
#endif
