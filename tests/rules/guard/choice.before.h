#ifdef ACC_BACKEND_CUDA
#define CHOICE 1
#endif
