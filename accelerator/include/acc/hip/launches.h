// The launches that take the kernel itself.
#ifndef ACC_HIP_LAUNCHES_H
#define ACC_HIP_LAUNCHES_H

template <class T>
static inline accError_t accLaunchKernel(T *kernel, dim3 grid, dim3 block, void **arguments,
                                         size_t sharedBytes = 0, accStream_t stream = 0) {
  return ::accLaunchKernel((const void *)kernel, grid, block, arguments, sharedBytes, stream);
}

template <class T>
static inline accError_t accLaunchCooperativeKernel(T *kernel, dim3 grid, dim3 block,
                                                    void **arguments, size_t sharedBytes = 0,
                                                    accStream_t stream = 0) {
  return ::accLaunchCooperativeKernel((const void *)kernel, grid, block, arguments, sharedBytes,
                                      stream);
}

// The call of the lambda converts each argument to its parameter's type.
template <class... Params_, class... Values_>
static inline accError_t accLaunchKernelEx(const accLaunchConfig_t *config,
                                           void (*kernel)(Params_...), Values_ &&...values) {
  return [&](Params_... arguments) {
    const volatile void *const addresses[] = {__builtin_addressof(arguments)..., nullptr};
    return ::accLaunchKernelExC(config, (const void *)kernel, const_cast<void **>(addresses));
  }(static_cast<Values_ &&>(values)...);
}

#ifdef ACC_KERNEL_SOURCE

// A grid or a block. ROCm's libraries launch with HIP's dim3, and programs with ours.
struct accHipLaunchShape_ : accHip_dim3 {
  using accHip_dim3::accHip_dim3;
  accHipLaunchShape_(accHip_dim3 shape) : accHip_dim3(shape) {}
  template <class Shape_, class = decltype(accHipShape_(*(Shape_ *)nullptr))>
  accHipLaunchShape_(const Shape_ &shape) : accHip_dim3(accHipShape_(shape)) {}
};

hipError_t accHipPush_(accHip_dim3 grid, accHip_dim3 block, size_t sharedBytes,
                       hipStream_t stream) __asm__("__hipPushCallConfiguration");

// Clang makes `<<<...>>>` a call of the function that has this name.
static inline int __hipPushCallConfiguration(accHipLaunchShape_ grid, accHipLaunchShape_ block,
                                             size_t sharedBytes = 0, accStream_t stream = 0) {
  return ACC_HIP_TRY_(accHipPush_(grid, block, sharedBytes, accHipStream_(stream)));
}

#endif

#endif
