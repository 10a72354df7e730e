# Kernels that include <acc/rand_kernel.h> link to no library of their own, as on CUDA, so seeding
# and skipping are part of the backend.
target_sources(acc_cpu PRIVATE mrg.c xorwow.c)

add_library(acc_rand_cpu SHARED directions.c generator.c lanes.c philox.c sobol.c)
target_link_libraries(acc_rand_cpu PUBLIC acc_cpu)
acc_install_target(acc_rand_cpu)
