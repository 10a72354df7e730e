# acc::cpu: the host API of <acc/runtime.h> is in this folder, and kernel/ runs the kernels.
add_library(acc_cpu SHARED
  allocation.c copy.c device.c error.c event.c function.c memory.c pool.c properties.c registry.c
  reset.c settings.c stream.c symbol.c)
target_include_directories(acc_cpu
  PUBLIC "$<BUILD_INTERFACE:${ACC_INCLUDE_DIR}>" "$<INSTALL_INTERFACE:include>"
  PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(acc_cpu PUBLIC ACC_BACKEND_CPU)
target_link_libraries(acc_cpu PUBLIC Threads::Threads m)

# Worker threads and users' static destructors outlive any dlclose, so the library stays loaded.
set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
target_link_options(acc_cpu PRIVATE "LINKER:--version-script=${exports}" "LINKER:-z,nodelete")
set_property(TARGET acc_cpu APPEND PROPERTY LINK_DEPENDS "${exports}")
acc_install_target(acc_cpu)

add_subdirectory(kernel)
