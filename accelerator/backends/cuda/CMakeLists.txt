# acc::cuda is headers only: see include/acc/cuda/.
set(ACC_NVCC "" CACHE INTERNAL "The toolkit's nvcc, or empty")
if(NOT CUDAToolkit_FOUND)
  message(STATUS "acc::cuda is left out: it needs the CUDA toolkit")
  return()
endif()
set(ACC_NVCC "${CUDAToolkit_NVCC_EXECUTABLE}" CACHE INTERNAL "The toolkit's nvcc, or empty")

add_library(acc_cuda INTERFACE)
target_include_directories(acc_cuda INTERFACE
  "$<BUILD_INTERFACE:${ACC_INCLUDE_DIR}>" "$<INSTALL_INTERFACE:include>")
target_compile_definitions(acc_cuda INTERFACE ACC_BACKEND_CUDA)
# The static runtime is the one that nvcc and CMake's CUDA language link by default.
target_link_libraries(acc_cuda INTERFACE CUDA::cudart_static)
acc_install_target(acc_cuda)

# NCCL is installed apart from the toolkit.
find_library(ACC_NCCL_LIBRARY nccl HINTS "${CUDAToolkit_LIBRARY_DIR}")

# acc::LIBRARY_cuda is the toolkit's libraries that the table names, where they are installed.
foreach(library IN LISTS ACC_LIBRARIES)
  list(TRANSFORM ACC_LINK_${library}_cuda PREPEND "CUDA::" OUTPUT_VARIABLE originals)
  list(TRANSFORM originals REPLACE "^CUDA::cuda$" CUDA::cuda_driver)
  list(TRANSFORM originals REPLACE "^CUDA::nccl$" "${ACC_NCCL_LIBRARY}")
  foreach(original IN LISTS originals)
    if(NOT TARGET ${original} AND NOT EXISTS "${original}")
      set(originals "")
    endif()
  endforeach()
  if(originals)
    add_library(acc_${library}_cuda INTERFACE)
    target_link_libraries(acc_${library}_cuda INTERFACE acc::cuda ${originals})
    acc_install_target(acc_${library}_cuda)
  endif()
endforeach()
