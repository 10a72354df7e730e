# The kernel compiler. Each folder includes only from earlier ones: ir, device, check, loops, host.
# It is a program of its own, so that acc-cc starts without libLLVM and survives a fault in it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(compile-kernels ${sources})
target_include_directories(compile-kernels PRIVATE "${PROJECT_SOURCE_DIR}/tool"
  "${PROJECT_SOURCE_DIR}/accelerator/include")
target_link_libraries(compile-kernels PRIVATE stage_ptx LibClang::LLVM stdc++ m ${CMAKE_DL_LIBS})
set_target_properties(compile-kernels PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/acc-cc")
install(TARGETS compile-kernels DESTINATION libexec/acc-cc)
