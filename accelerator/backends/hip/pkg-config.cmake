# The module acc-hip. cmake/Install.cmake includes this file.
acc_install_pkg_config(hip ""
  "-I\${prefix}/include/acc/hip/before_rocm -I\${prefix}/include -isystem \${rocmroot}/include -DACC_BACKEND_HIP"
  "-L\${rocmroot}/lib -lamdhip64" "rocmroot=/opt/rocm"
  "kernel_flags=-xhip -std=gnu++17 --include=acc/runtime.h -fno-strict-aliasing")
