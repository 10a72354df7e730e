/* <acc/cuda_namespaces.h>: the interface's namespaces with no vendor's header, beside
 * <acc/cuda_names.h>, for a project's own layer that supplies CUDA's. acc::groups is
 * cooperative_groups, acc::cxx is cuda and acc::matrix is nvcuda.
 * If `cub` is a macro, as for hipCUB, acc has its members.
 * On any backend but CUDA's it declares nothing. */
#ifndef ACC_CUDA_NAMESPACES_H
#define ACC_CUDA_NAMESPACES_H

#include <acc/detail/begin.h>

#include ACC_BACKEND_PART_(cuda_namespaces)

#include <acc/detail/end.h>

#endif
