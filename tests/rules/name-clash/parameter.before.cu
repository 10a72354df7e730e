#ifdef VERBOSE
void show(float accLimit);
#endif
void wait() { cudaDeviceSynchronize(); } // manual: name-clash
