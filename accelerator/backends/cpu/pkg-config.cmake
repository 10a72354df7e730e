# The module acc-cpu. cmake/Install.cmake includes this file.
_acc_kernel_flags(GNU gcc_flags)
_acc_kernel_flags(Clang clang_flags)
list(JOIN gcc_flags " " gcc_flags)
list(JOIN clang_flags " " clang_flags)
acc_install_pkg_config(cpu "" "-I\${prefix}/include -DACC_BACKEND_CPU" "-pthread -lm"
  "gcc_kernel_flags=${gcc_flags}" "clang_kernel_flags=${clang_flags}")
