/* <acc/rand_kernel.h>: random numbers inside kernels, in place of <curand_kernel.h>. It needs no
 * library beyond the backend. Every backend gives the same integers and uniform numbers bit for
 * bit, and the same normal ones to rounding.
 *
 * A state is an accrandStateXORWOW_t (also accrandState), an accrandStateMRG32k3a_t or an
 * accrandStatePhilox4_32_10_t. Each function takes a pointer to one.
 *
 *   accrand_init(seed, subsequence, offset, state)
 *   skipahead(n, state), skipahead_sequence(n, state)   n draws on, or n sequences
 *   skipahead_subsequence(n, state)                     MRG32k3a only
 *   accrand(state)                                      32 random bits
 *   accrand_uniform(state)                              in (0, 1]
 *   accrand_normal(state), accrand_normal2              mean 0 and deviation 1
 *   accrand_log_normal(state, mean, deviation), accrand_log_normal2
 *
 * Those that give floats also come with the suffix _double. Philox has accrand4, accrand_uniform4,
 * accrand_normal4, accrand_log_normal4 and accrand_uniform2_double too.
 *
 * An accrandStateSobol32_t or accrandStateSobol64_t gives one dimension of a Sobol sequence, from
 * that dimension's direction vectors, which it copies. An accrandStateScrambledSobol32_t or
 * accrandStateScrambledSobol64_t also takes a constant, whose set bits it flips in every result.
 *
 *   accrand_init(vectors, offset, state)
 *   accrand_init(vectors, constant, offset, state)      the scrambled states
 *
 * They have skipahead, accrand (of 32 or 64 bits), and the functions that give a single number. */
#ifndef ACC_RAND_KERNEL_H
#define ACC_RAND_KERNEL_H

#include <acc/detail/begin.h>

#include <acc/rand.h>

#include ACC_BACKEND_PART_(rand_kernel)

#include <acc/detail/end.h>

#endif
