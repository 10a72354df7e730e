/* C lets a function be called with no declaration. */
void release(void *p) {
  cudaFree(p);
  cuGLInit(0); // manual: unmapped
}
