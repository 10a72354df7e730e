# The programs behind modules on the CPU: acc-cc runs the first, and <acc/rtc.h> the second.
add_executable(write-image write_image.c)
target_include_directories(write-image PRIVATE "${PROJECT_SOURCE_DIR}/accelerator/include")
target_link_libraries(write-image PRIVATE PkgConfig::GLib)

add_executable(compile-program compile_program.c program_copy.c program_options.c)
target_link_libraries(compile-program PRIVATE stage_locate stage_policy stage_source)

set_target_properties(write-image compile-program PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/acc-cc")
install(TARGETS write-image compile-program DESTINATION libexec/acc-cc)
