acc_add_stage(driver
  SOURCES attempt.c compile_log.c dependencies.c driver.c engine.c engine_log.c exec.c
    hip_command.c host_command.c kernel_compiler.c kernel_options.c libraries.c
    nvcc_job.c nvcc_on_cuda.c nvcc_replies.c nvcc_translated.c probe.c reach.c steps.c
  USES stage_database stage_locate stage_policy PkgConfig::Gio PkgConfig::Jansson)
string(REGEX MATCH "^[0-9]+" clang_major "${LibClang_VERSION}")
target_compile_definitions(stage_driver PRIVATE ACC_CLANG="${LibClang_BIN_DIR}/clang++"
  ACC_CLANG_HEADERS="${LibClang_RESOURCE_DIR}/include" ACC_CLANG_PACKAGE="clang-${clang_major}")
if(ACC_SANITIZE)
  target_compile_definitions(stage_driver PRIVATE ACC_LIBRARIES_ARE_SANITIZED)
endif()

add_subdirectory(modules)
add_subdirectory(redirect)
add_subdirectory(stand_in)

# See driver_add_own_headers.
set(interface "${PROJECT_BINARY_DIR}/libexec/acc-cc/interface")
file(MAKE_DIRECTORY "${interface}")
file(CREATE_LINK ../../../include/acc "${interface}/acc" SYMBOLIC)
install(DIRECTORY "${interface}" DESTINATION libexec/acc-cc)

add_executable(acc-cc main.c)
target_link_libraries(acc-cc PRIVATE stage_driver)
add_dependencies(acc-cc acc_redirect acc_cpu write-image)
if(TARGET compile-kernels)
  add_dependencies(acc-cc compile-kernels)
endif()
install(TARGETS acc-cc RUNTIME DESTINATION bin)
