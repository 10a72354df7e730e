# The HIP backend's own code that needs no ROCm, run on the host.
#   wavefront.NN      the warp layer on a model of a wavefront of NN lanes gives the CPU backend's results
#   wavefront.numbers its arithmetic and random streams are the CPU backend's
add_executable(wavefront.reference)
acc_cpu_kernel_sources(wavefront.reference reference.cu)
target_link_libraries(wavefront.reference PRIVATE acc::cpu)

add_executable(wavefront.numbers)
acc_cpu_kernel_sources(wavefront.numbers numbers.cu)
target_link_libraries(wavefront.numbers PRIVATE acc::cpu)
add_test(NAME wavefront.numbers COMMAND wavefront.numbers)

# The model switches stacks behind the sanitizers' backs.
if(ACC_SANITIZE)
  return()
endif()
add_executable(wavefront.model model.cpp)
target_compile_features(wavefront.model PRIVATE cxx_std_17)
target_include_directories(wavefront.model PRIVATE include "${PROJECT_SOURCE_DIR}/accelerator/include")
# It tells places in the code apart, and orders them, by the frames on the stack.
target_compile_options(wavefront.model PRIVATE -O0 -fno-omit-frame-pointer -Wno-unknown-pragmas)
foreach(lanes 32 64)
  add_test(NAME wavefront.${lanes} COMMAND sh -c
    "$<TARGET_FILE:wavefront.reference> >want.${lanes} && $<TARGET_FILE:wavefront.model> ${lanes} | diff want.${lanes} -")
endforeach()
