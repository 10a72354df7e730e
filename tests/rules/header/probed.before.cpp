#if __has_include(<cuda_runtime.h>) // manual: header
#endif
