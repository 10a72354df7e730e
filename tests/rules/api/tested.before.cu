#ifndef cudaStreamPerThread // manual: api
#endif
#if defined(cudaMalloc) // manual: api
#undef cudaMalloc // manual: api
#endif
