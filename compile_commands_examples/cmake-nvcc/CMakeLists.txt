cmake_minimum_required(VERSION 3.18)
project(samples LANGUAGES C CUDA)

find_package(CUDAToolkit REQUIRED)

add_library(samples src/buffer.c src/statistics.cu)
target_include_directories(samples PUBLIC include)
target_link_libraries(samples PRIVATE CUDA::cudart_static)

enable_testing()
foreach(name sum histogram)
  add_executable(test_${name} tests/test_${name}.c)
  target_link_libraries(test_${name} PRIVATE samples)
  add_test(NAME ${name} COMMAND test_${name})
endforeach()
