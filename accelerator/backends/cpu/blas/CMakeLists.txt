# acc::blas_cpu checks arguments and calls a CBLAS.

# Set both of these to use another CBLAS.
find_path(ACC_CBLAS_INCLUDE_DIR cblas.h PATH_SUFFIXES openblas)
find_library(ACC_CBLAS_LIBRARY NAMES openblas cblas blas)
set(has_cblas FALSE)
if(ACC_CBLAS_INCLUDE_DIR AND ACC_CBLAS_LIBRARY)
  include(CheckLibraryExists)
  set(CMAKE_REQUIRED_QUIET ON)
  check_library_exists("${ACC_CBLAS_LIBRARY}" cblas_sgemm "" ACC_CBLAS_WORKS)
  set(has_cblas ${ACC_CBLAS_WORKS})
endif()
if(NOT has_cblas)
  unset(ACC_CBLAS_WORKS CACHE)
  message(STATUS "acc::blas_cpu is left out: install libopenblas-dev (or another CBLAS)")
  return()
endif()

function(acc_blas_settings target)
  target_include_directories(${target} SYSTEM PRIVATE "${ACC_CBLAS_INCLUDE_DIR}")
  target_link_libraries(${target} PUBLIC acc::cpu)
  # Complex numbers and descriptors are seen through two types each.
  target_compile_options(${target} PRIVATE -fno-strict-aliasing)
  set_target_properties(${target} PROPERTIES
    C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(acc_blas_cpu SHARED ${sources})
acc_blas_settings(acc_blas_cpu)
target_link_libraries(acc_blas_cpu PRIVATE "${ACC_CBLAS_LIBRARY}")
acc_install_target(acc_blas_cpu)

# See typed/scalar.h.
file(GLOB typed_sources CONFIGURE_DEPENDS typed/*.c)
foreach(type S D C Z)
  add_library(acc_blas_${type} OBJECT ${typed_sources})
  acc_blas_settings(acc_blas_${type})
  target_compile_definitions(acc_blas_${type} PRIVATE BLAS_TYPE_${type})
  target_sources(acc_blas_cpu PRIVATE $<TARGET_OBJECTS:acc_blas_${type}>)
endforeach()
