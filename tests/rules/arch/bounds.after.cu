__global__ void __launch_bounds__(32) kernel();
#ifdef OTHER
#include <acc/target.h>
void __launch_bounds__(32) kernel() {
#ifdef ACC_DEVICE_ARCH
#endif
}
#endif
