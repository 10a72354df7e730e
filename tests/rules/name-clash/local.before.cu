bool ready() {
  bool accSuccess = false;
  return cudaDeviceSynchronize() == 0 || accSuccess; // manual: name-clash
}
