# acc::cpu: the host API of <acc/runtime.h> is in runtime/, graph/ and texture/, and engine/ runs the
# kernels.
file(GLOB sources CONFIGURE_DEPENDS runtime/*.c graph/*.c texture/*.c)
add_library(acc_cpu SHARED ${sources})
target_include_directories(acc_cpu
  PUBLIC "$<BUILD_INTERFACE:${ACC_INCLUDE_DIR}>" "$<INSTALL_INTERFACE:include>"
  PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}/runtime")
target_compile_definitions(acc_cpu PUBLIC ACC_BACKEND_CPU)
target_link_libraries(acc_cpu PUBLIC Threads::Threads m)

# Worker threads and users' static destructors outlive any dlclose, so the library stays loaded.
set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
target_link_options(acc_cpu PRIVATE "LINKER:--version-script=${exports}" "LINKER:-z,nodelete")
set_property(TARGET acc_cpu APPEND PROPERTY LINK_DEPENDS "${exports}")
acc_install_target(acc_cpu)

add_subdirectory(engine)
add_subdirectory(check)
add_subdirectory(operands)
set_source_files_properties(texture/sample.c PROPERTIES COMPILE_OPTIONS -O2)
