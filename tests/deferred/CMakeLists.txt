# All stream work is a command that can be kept and run later (see <acc/cpu/command.h>).
#   deferred.commands  takes each kind of command in turn, and runs it late and twice
#   deferred.NAME      runs contract.NAME with every command held back until the host waits
add_executable(deferred.commands)
acc_cpu_kernel_sources(deferred.commands commands.cu)
target_link_libraries(deferred.commands PRIVATE acc::cpu acc::rand_cpu)
if(TARGET acc::blas_cpu)
  target_link_libraries(deferred.commands PRIVATE acc::blas_cpu)
  target_compile_definitions(deferred.commands PRIVATE WITH_BLAS)
endif()
add_test(NAME deferred.commands COMMAND deferred.commands)
set_tests_properties(deferred.commands PROPERTIES
  ENVIRONMENT "ACC_CPU_DEVICES=2;ASAN_OPTIONS=detect_stack_use_after_return=1")

add_library(deferred_hold MODULE hold.c)
target_link_libraries(deferred_hold PRIVATE acc::cpu)
set_target_properties(deferred_hold PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# hold.c fails a program from which it held nothing, and these make only calls that wait.
set(without_stream_work driver_virtual_memory numbers_in_c params_sharding)
file(GLOB sources CONFIGURE_DEPENDS ../contract/*.c ../contract/*.cu)
list(FILTER sources EXCLUDE REGEX "/sparse_indices\\.c$") # Its commands are meant to fail.
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  if(name IN_LIST without_stream_work OR NOT TARGET contract.${name})
    continue()
  endif()
  read_directive("${source}" Environment environment)
  add_test(NAME deferred.${name} COMMAND contract.${name})
  set_tests_properties(deferred.${name} PROPERTIES TIMEOUT 300 ENVIRONMENT
    "${environment};LD_PRELOAD=$<TARGET_FILE:deferred_hold>;ASAN_OPTIONS=verify_asan_link_order=0")
endforeach()
