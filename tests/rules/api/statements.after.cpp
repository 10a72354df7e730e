#ifdef OFF
#include <acc/runtime.h>
static ::accStream_t stream;
extern::accEvent_t event;
API ::accError_t exported(IN accStream_t, OUT accEvent_t);
API accError_t (*callback)(void);
template <class T> ::accError_t each(T);
struct Device : public accDeviceProp {};
Task run(int flags) {
  auto *properties = new ::accDeviceProp;
  Py_BEGIN_ALLOW_THREADS accDeviceSynchronize(); Py_END_ALLOW_THREADS
  defer accFree(properties);
  RETRY cuCtxDetach(); // manual: unmapped
  unsigned masks[] = {flags & accEventDisableTiming, 0};
  if (flags > ::accSuccess) throw ::accGetLastError();
  co_yield accPeekAtLastError();
  Timer cudaTimer(flags);
  other::cudaMemset(cudaTimer);
}
#define LOCKED(p) WITH_LOCK accFreeHost(p);
#endif
