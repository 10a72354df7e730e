// nvcc's traits of extended lambdas. On the CPU any lambda can run in a kernel or on the host, so
// both hold for every closure type. That can differ from nvcc's answer, so acc-rewrite reports each
// use outside a static_assert.
#ifndef ACC_CPU_KERNEL_CLOSURES_H
#define ACC_CPU_KERNEL_CLOSURES_H

// C++ has no test for a closure type. It is a class that cannot be assigned, but since C++20 one
// that captures nothing can be.
template <class Type> struct accCpuIsClosure {
#if __cplusplus >= 202002L
  static constexpr bool stateless = __is_empty(Type) && !__is_aggregate(Type);
#else
  static constexpr bool stateless = false;
#endif
  static constexpr bool value =
      __is_class(Type) && (stateless || !__is_assignable(Type &, const Type &));
};

#define __nv_is_extended_device_lambda_closure_type(...) (::accCpuIsClosure<__VA_ARGS__>::value)
#define __nv_is_extended_host_device_lambda_closure_type(...)                                      \
  (::accCpuIsClosure<__VA_ARGS__>::value)

#endif
