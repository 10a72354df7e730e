struct Own { int clockRate; };
static int rate(const cudaDeviceProp *p) { return p->clockRate; }
int main() {
  cudaDeviceProp props[1];
  Own own = {3};
  cudaGetDeviceProperties(&props[0], 0);
  return props[0].major != 8 || 2 * props[0].clockRate != 2 * rate(props) || own.clockRate != 3;
}
