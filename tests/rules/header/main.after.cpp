#include <acc/driver.h>
# include <acc/runtime.h> // A comment stays.
#ifdef NEVER
#include <acc/half.h>
#include <nvjpeg.h> // manual: header
#endif
extern "C" {
#include <acc/runtime_api.h>
}
/*
#include <cuda_bf16.h>
*/
int main() { return accDeviceSynchronize(); }
