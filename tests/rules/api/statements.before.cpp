#ifdef OFF
static ::cudaStream_t stream;
extern::cudaEvent_t event;
API ::cudaError_t exported(IN cudaStream_t, OUT cudaEvent_t);
API cudaError_t (*callback)(void);
template <class T> ::cudaError_t each(T);
struct Device : public cudaDeviceProp {};
Task run(int flags) {
  auto *properties = new ::cudaDeviceProp;
  Py_BEGIN_ALLOW_THREADS cudaDeviceSynchronize(); Py_END_ALLOW_THREADS
  defer cudaFree(properties);
  RETRY cuCtxDetach(); // manual: unmapped
  unsigned masks[] = {flags & cudaEventDisableTiming, 0};
  if (flags > ::cudaSuccess) throw ::cudaGetLastError();
  co_yield cudaPeekAtLastError();
  Timer cudaTimer(flags);
  other::cudaMemset(cudaTimer);
}
#define LOCKED(p) WITH_LOCK cudaFreeHost(p);
#endif
