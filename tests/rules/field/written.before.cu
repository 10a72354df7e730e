void wish(cudaDeviceProp &prop) {
  prop.computeMode = 0; // manual: field
}
