void wish(cudaDeviceProp &prop) {
  prop.computeMode = 0; // manual: field
}
using Properties = cudaDeviceProp;
int overlap(const Properties &mine) { return mine.deviceOverlap; }
#define RATE(prop) ((double)(prop).clockRate)
struct Processor { int memoryClockRate; };
#ifdef VERBOSE
int own(Processor prop) { return prop.memoryClockRate; }
#endif
