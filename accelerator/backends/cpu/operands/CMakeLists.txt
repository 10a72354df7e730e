# What the libraries share. Each of them links its own copy.
add_library(acc_operands OBJECT elements.c)
target_include_directories(acc_operands PUBLIC ..)
target_link_libraries(acc_operands PUBLIC acc::cpu)
set_target_properties(acc_operands PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)

# Makes and installs acc::NAME_cpu from the sources of the current folder.
function(acc_add_cpu_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  add_library(acc_${name}_cpu SHARED ${sources})
  target_link_libraries(acc_${name}_cpu PUBLIC acc::cpu PRIVATE $<BUILD_INTERFACE:acc_operands> ${ARGN})
  # Complex numbers and descriptors are seen through two types each.
  target_compile_options(acc_${name}_cpu PRIVATE -fno-strict-aliasing)
  set_target_properties(acc_${name}_cpu PROPERTIES C_VISIBILITY_PRESET hidden)
  acc_install_target(acc_${name}_cpu)
endfunction()
