inline int wait() { return cudaDeviceSynchronize(); }
