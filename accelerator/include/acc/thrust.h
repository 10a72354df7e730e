/* <acc/thrust.h>: Thrust's execution policies that take a stream or an allocator.
 *
 * The rest of Thrust is portable as it is: on the CPU it uses its own host back end.
 *
 *   accThrustPar         thrust::cuda::par
 *   accThrustParNosync   thrust::cuda::par_nosync
 *
 * Each may be used alone, or as policy.on(stream), policy(allocator) or both.
 *
 *   accThrustStream(policy)   thrust::cuda_cub::stream: the stream that a device policy works on */
#ifndef ACC_THRUST_H
#define ACC_THRUST_H

#include <acc/detail/begin.h>

#include <acc/runtime.h>

#include ACC_BACKEND_PART_(thrust)

#include <acc/detail/end.h>

#endif
