// The kernel compiler's sources share OpenMP's library with the host compiler's, and so its header.
#include ACC_HOST_OPENMP_HEADER
