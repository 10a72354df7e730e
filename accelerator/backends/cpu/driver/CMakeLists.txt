# The driver API is a client of the runtime. <acc/rtc.h> opens images too.
add_library(acc_images OBJECT image.c)
target_include_directories(acc_images PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_link_libraries(acc_images PUBLIC acc_cpu resolv ${CMAKE_DL_LIBS})
set_target_properties(acc_images PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

add_library(acc_driver_cpu SHARED context.c copy.c device.c function.c jit_options.c link.c
  loaded.c mapping.c memory.c module.c physical.c result.c stream.c texture.c)
target_link_libraries(acc_driver_cpu PUBLIC acc_cpu PRIVATE "$<BUILD_INTERFACE:acc_images>")
set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
target_link_options(acc_driver_cpu PRIVATE "LINKER:--version-script=${exports}")
acc_install_target(acc_driver_cpu)
