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

acc_add_cpu_library(blas "${ACC_CBLAS_LIBRARY}")
target_include_directories(acc_blas_cpu SYSTEM PRIVATE "${ACC_CBLAS_INCLUDE_DIR}")

# See typed/scalar.h.
file(GLOB typed_sources CONFIGURE_DEPENDS typed/*.c)
foreach(type S D C Z)
  add_library(acc_blas_${type} OBJECT ${typed_sources})
  target_include_directories(acc_blas_${type} SYSTEM PRIVATE "${ACC_CBLAS_INCLUDE_DIR}")
  target_link_libraries(acc_blas_${type} PRIVATE acc_operands)
  target_compile_options(acc_blas_${type} PRIVATE -fno-strict-aliasing)
  set_target_properties(acc_blas_${type} PROPERTIES
    C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
  target_compile_definitions(acc_blas_${type} PRIVATE BLAS_TYPE_${type})
  target_sources(acc_blas_cpu PRIVATE $<TARGET_OBJECTS:acc_blas_${type}>)
endforeach()
