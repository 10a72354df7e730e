# With Makefiles, CMake hands nvcc its include folders in an options file.
cmake_minimum_required(VERSION 3.18)
project(smooth LANGUAGES CUDA)

add_executable(smooth src/smooth.cu)
target_include_directories(smooth PRIVATE "third party")
target_compile_definitions(smooth PRIVATE RADIUS=2)

enable_testing()
add_test(NAME smooth COMMAND smooth)
