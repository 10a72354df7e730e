void wish(cudaDeviceProp &prop) {
  prop.computeMode = 0; // manual: field
}
using Properties = cudaDeviceProp;
int overlap(const Properties &mine) { return mine.deviceOverlap; }
