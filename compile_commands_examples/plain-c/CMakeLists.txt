# No kernel and no nvcc: only the runtime's C functions.
cmake_minimum_required(VERSION 3.18)
project(crop LANGUAGES C)

find_package(CUDAToolkit REQUIRED)

add_executable(crop crop.c)
target_link_libraries(crop PRIVATE CUDA::cudart_static)

enable_testing()
add_test(NAME crop COMMAND crop)
