# The flags without which the compiler COMPILER_ID refuses valid kernels or changes their results.
# acc-cc passes the same ones: tool/driver/kernel_options.c gives the reason for each.
function(_acc_kernel_flags compiler_id result)
  set(flags -xc++ -DACC_KERNEL_SOURCE=1 --include=acc/runtime.h -fno-strict-aliasing
    -ffp-contract=off -fstack-clash-protection -Wno-narrowing -Wno-register -Wno-unknown-pragmas)
  if(compiler_id STREQUAL "GNU")
    list(APPEND flags -fpermissive -fno-aggressive-loop-optimizations -fno-ipa-modref
      -fsanitize=unreachable -fsanitize-undefined-trap-on-error)
  elseif(compiler_id MATCHES "Clang")
    list(APPEND flags -fno-strict-return)
  endif()
  set(${result} ${flags} PARENT_SCOPE)
endfunction()

# acc_cpu_kernel_sources(TARGET SOURCE...)
#
# Adds sources that hold kernels to TARGET, and has the C++ compiler build them for acc::cpu, which
# TARGET must link. acc-cc does this by itself, and also tunes them for speed.
function(acc_cpu_kernel_sources target)
  _acc_kernel_flags("${CMAKE_CXX_COMPILER_ID}" flags)
  if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 11)
    list(REMOVE_ITEM flags -fno-ipa-modref)
  endif()
  # The trap would take the place of the build's own sanitizer reports.
  get_target_property(options ${target} COMPILE_OPTIONS)
  if("${CMAKE_CXX_FLAGS} ${options}" MATCHES "-fsanitize=")
    list(FILTER flags EXCLUDE REGEX "^-fsanitize")
  endif()
  target_sources(${target} PRIVATE ${ARGN})
  target_compile_features(${target} PRIVATE cxx_std_17)
  set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target} PROPERTIES LANGUAGE CXX)
  set_property(SOURCE ${ARGN} TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS ${flags})
endfunction()

# acc_hip_kernel_sources(TARGET SOURCE...)
#
# The same for acc::hip. The project has enabled CMake's language HIP, or its C++ compiler is hipcc.
function(acc_hip_kernel_sources target)
  target_sources(${target} PRIVATE ${ARGN})
  if(CMAKE_HIP_COMPILER_LOADED)
    target_compile_features(${target} PRIVATE hip_std_17)
    set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target} PROPERTIES LANGUAGE HIP)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    target_compile_features(${target} PRIVATE cxx_std_17)
    set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target} PROPERTIES LANGUAGE CXX)
    set_property(SOURCE ${ARGN} TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS
      -xhip --include=acc/runtime.h -fno-strict-aliasing)
  else()
    message(FATAL_ERROR "Kernels for acc::hip need enable_language(HIP), or hipcc as the C++ compiler")
  endif()
endfunction()
