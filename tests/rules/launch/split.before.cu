__global__ void a(), b();
#define OPEN(k) k<<< // manual: launch
void run() {
#ifdef A
  a
#else
  b
#endif
  <<<1, 1>>>(); // manual: launch
}
#if 0
<<<<<<< a merge marker
#endif
