// <acc/rand_kernel.h> on CUDA: each name is cuRAND's own.
#ifndef ACC_CUDA_RAND_KERNEL_H
#define ACC_CUDA_RAND_KERNEL_H

#include <curand_kernel.h>

#define accrandState curandState
#define accrandState_t curandState_t
#define accrandStateXORWOW curandStateXORWOW
#define accrandStateXORWOW_t curandStateXORWOW_t
#define accrandStateMRG32k3a curandStateMRG32k3a
#define accrandStateMRG32k3a_t curandStateMRG32k3a_t
#define accrandStatePhilox4_32_10 curandStatePhilox4_32_10
#define accrandStatePhilox4_32_10_t curandStatePhilox4_32_10_t

#define accrand curand
#define accrand4 curand4
#define accrand_init curand_init
#define accrand_uniform curand_uniform
#define accrand_uniform_double curand_uniform_double
#define accrand_uniform4 curand_uniform4
#define accrand_uniform2_double curand_uniform2_double
#define accrand_uniform4_double curand_uniform4_double
#define accrand_normal curand_normal
#define accrand_normal_double curand_normal_double
#define accrand_normal2 curand_normal2
#define accrand_normal2_double curand_normal2_double
#define accrand_normal4 curand_normal4
#define accrand_normal4_double curand_normal4_double
#define accrand_log_normal curand_log_normal
#define accrand_log_normal_double curand_log_normal_double
#define accrand_log_normal2 curand_log_normal2
#define accrand_log_normal2_double curand_log_normal2_double
#define accrand_log_normal4 curand_log_normal4
#define accrand_log_normal4_double curand_log_normal4_double

#endif
