/* C lets a function be called with no declaration. */
void release(void *p) {
  cudaFree(p);
  cuInit(0); // manual: unmapped
}
