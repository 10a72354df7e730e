#ifdef OFF
#include <acc/runtime.h>
void declares() {
  int a = 0, *cudaPtr, cudaError = 0;
  std::vector<int> cudaMemset, cudaItems;
  auto [b, cudaFree] = pair();
}
enum Result { cudaErrorUnknown, cudaOther }; // manual: api
void calls(int a) {
  BEGIN_ALLOW_THREADS
  accDeviceSynchronize();
  int codes[] = {0, accSuccess, accErrorNotReady};
  a = 1, accDeviceReset();
  if (a > accSuccess) {}
}
#endif
