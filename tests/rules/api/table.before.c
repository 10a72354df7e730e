#ifdef TABLES
enum cudaError codes[] = {cudaSuccess, cudaErrorInvalidValue};
#endif
