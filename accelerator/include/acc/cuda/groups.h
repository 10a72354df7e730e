/* On CUDA, acc::groups is cooperative_groups, which only kernel sources have. */
#ifndef ACC_CUDA_GROUPS_H
#define ACC_CUDA_GROUPS_H

#if defined(__cplusplus) && defined(__CUDACC__)
namespace acc {
namespace groups = ::cooperative_groups;
}
#endif

#endif
