# acc_cpu_kernel_sources(TARGET SOURCE...)
#
# Adds sources that hold kernels to TARGET, and has the C++ compiler build them for acc::cpu, which
# TARGET must link. acc-cc does this by itself, and also tunes them for speed.
function(acc_cpu_kernel_sources target)
  target_sources(${target} PRIVATE ${ARGN})
  target_compile_features(${target} PRIVATE cxx_std_17)
  set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target} PROPERTIES LANGUAGE CXX)
  set_property(SOURCE ${ARGN} TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS
    -xc++ -DACC_KERNEL_SOURCE=1 -fno-strict-aliasing -ffp-contract=off -fstack-clash-protection
    -Wno-unknown-pragmas)
endfunction()
