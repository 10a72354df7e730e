#include <cuda/atomic> // manual: name-clash
float acc;
cuda::atomic<int> count; // manual: name-clash
