__global__ void __launch_bounds__(32) kernel();
#ifdef OTHER
void __launch_bounds__(32) kernel() {
#ifdef __CUDA_ARCH__
#endif
}
#endif
