float acc; // An accumulator clashes only with the headers that have `namespace acc`.
void wait() { cudaDeviceSynchronize(); }
