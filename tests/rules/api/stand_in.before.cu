#ifdef OTHER_VENDOR
typedef otherStream cudaStream_t; // manual: api
void wait(cudaStream_t);
#endif
#ifdef TRACE
void trace(cudaStream_t);
#endif
