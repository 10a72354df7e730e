#ifdef OFF
void declares() {
  int a = 0, *cudaPtr, cudaError = 0;
  std::vector<int> cudaMemset, cudaItems;
  auto [b, cudaFree] = pair();
}
enum Result { cudaErrorUnknown, cudaOther }; // manual: api
void calls(int a) {
  BEGIN_ALLOW_THREADS
  cudaDeviceSynchronize();
  int codes[] = {0, cudaSuccess, cudaErrorNotReady};
  a = 1, cudaDeviceReset();
  if (a > cudaSuccess) {}
}
#endif
