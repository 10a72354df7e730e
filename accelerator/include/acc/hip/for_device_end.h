/* See for_device_begin.h. No include guard. */
#ifdef __HIP__
#pragma clang force_cuda_host_device end
#endif
