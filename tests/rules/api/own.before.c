/* No CUDA header is included, so these are the project's. */
typedef int cudaStream_t;
static int cudaStreamQuery(cudaStream_t stream) { return stream; }
#ifdef LATER
int poll(void) { return cudaStreamQuery(0); }
#endif
