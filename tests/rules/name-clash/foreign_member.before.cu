#include <physics/absent.h>
float wait(Body body) { return cudaDeviceSynchronize() + body.accPos; } // manual: name-clash
