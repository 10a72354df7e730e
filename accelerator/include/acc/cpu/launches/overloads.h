// The launches that take the kernel itself. They know its parameters, which the fiber engine needs.
#ifndef ACC_CPU_LAUNCHES_OVERLOADS_H
#define ACC_CPU_LAUNCHES_OVERLOADS_H

#include <acc/cpu/launches/library.h>

#if defined(ACC_KERNEL_SOURCE) && !defined(ACC_CPU_COMPILED)
#include <acc/cpu/kernel/body.h>

#include <utility>
#endif

namespace accDetail {

#if defined(ACC_KERNEL_SOURCE) && !defined(ACC_CPU_COMPILED)

template <class... Params_>
accError_t bindAndRun(const accLaunchConfig_t *config, const void *kernel, void **arguments,
                      const Raw<Params_> &...raw) {
  const auto body = [kernel, raw...] { callRaw<Params_...>(kernel, raw...); };
  accCpuLaunch launch = {"(by address)", kernel, {},      {},      0,      nullptr,
                         nullptr,        0,      nullptr, nullptr, nullptr};
  engine::bind(launch, body, true);
  return accCpuRunConfigured(config, kernel, arguments, &launch);
}

template <class... Params_, size_t... index>
accError_t unpackAndRun(const accLaunchConfig_t *config, void (*kernel)(Params_...),
                        void **arguments, std::index_sequence<index...>) {
  const void *const address = reinterpret_cast<const void *>(kernel);
  // With no configuration the library records accErrorInvalidValue.
  if (((!arguments || !arguments[index]) || ...))
    return accCpuRunConfigured(nullptr, address, arguments, nullptr);
  return bindAndRun<Params_...>(
      config, address, arguments,
      Raw<Params_>(*static_cast<std::remove_reference_t<Params_> *>(arguments[index]))...);
}

template <class... Params_>
accError_t runTyped(const accLaunchConfig_t *config, void (*kernel)(Params_...), void **arguments) {
  return unpackAndRun(config, kernel, arguments, std::index_sequence_for<Params_...>());
}

#else

template <class... Params_>
accError_t runTyped(const accLaunchConfig_t *config, void (*kernel)(Params_...), void **arguments) {
  return accCpuRunConfigured(config, reinterpret_cast<const void *>(kernel), arguments, nullptr);
}

#endif

inline accError_t runTyped(const accLaunchConfig_t *config, const void *kernel, void **arguments) {
  return accLaunchKernelExC(config, kernel, arguments);
}

// A call converts each argument to its parameter's type.
template <class... Params_> struct Converted {
  const accLaunchConfig_t *config;
  void (*kernel)(Params_...);

  accError_t operator()(Params_... arguments) const {
    const volatile void *const addresses[] = {__builtin_addressof(arguments)..., nullptr};
    return runTyped(config, kernel, const_cast<void **>(addresses));
  }
};

} // namespace accDetail

template <class T>
static inline accError_t accLaunchKernel(T *kernel, dim3 grid, dim3 block, void **arguments,
                                         size_t sharedBytes = 0, accStream_t stream = 0) {
  const accLaunchConfig_t config = {grid, block, sharedBytes, stream, nullptr, 0};
  return accDetail::runTyped(&config, kernel, arguments);
}

template <class T>
static inline accError_t accLaunchCooperativeKernel(T *kernel, dim3 grid, dim3 block,
                                                    void **arguments, size_t sharedBytes = 0,
                                                    accStream_t stream = 0) {
  accLaunchAttribute attribute = accLaunchAttribute();
  attribute.id = accLaunchAttributeCooperative;
  attribute.val.cooperative = 1;
  const accLaunchConfig_t config = {grid, block, sharedBytes, stream, &attribute, 1};
  return accDetail::runTyped(&config, kernel, arguments);
}

template <class... Params_, class... Values_>
static inline accError_t accLaunchKernelEx(const accLaunchConfig_t *config,
                                           void (*kernel)(Params_...), Values_ &&...arguments) {
  return accDetail::Converted<Params_...>{config, kernel}(static_cast<Values_ &&>(arguments)...);
}

#endif
