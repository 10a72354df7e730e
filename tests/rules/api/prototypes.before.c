int cuGLInit(unsigned);                                           // manual: unmapped
extern int cudaGLGetDevices(void *, ...) __attribute__((weak));   // manual: unmapped
int cudaGetDeviceCount(int *);                                    // manual: api
#ifdef WITH_CUDNN
int cudnnGetProperty(int *); // manual: unmapped
#endif
/* These are the project's, although no checked file defines the first two. */
int cudaRunSolver(int);
void cudaLaunchBlur(void);
int cuStreamPoolSize(void);
int start(void) {
  cudaLaunchBlur();
  cuGLInit(0); // manual: unmapped
  return cudaRunSolver(cuStreamPoolSize());
}
