# The interface and its backends. This folder stands alone: a project that takes it through
# FetchContent needs neither libclang nor GLib, and the CUDA toolkit only for acc::cuda.

acc_ship(include/acc include/acc)
set(ACC_INCLUDE_DIR "${CMAKE_CURRENT_SOURCE_DIR}/include")

# Raise it when tests/e2e/test_binary_interface.py says that programs built before would break.
set(ACC_SOVERSION 0)

# Publishes the library acc_NAME as acc::NAME, both in this build and in the export set accTargets.
function(acc_install_target target)
  string(REGEX REPLACE "^acc_" "" name "${target}")
  add_library(acc::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  get_target_property(type ${target} TYPE)
  if(type STREQUAL "SHARED_LIBRARY")
    set_target_properties(${target} PROPERTIES
      VERSION ${PROJECT_VERSION} SOVERSION ${ACC_SOVERSION} INSTALL_RPATH "$ORIGIN")
  endif()
  install(TARGETS ${target} EXPORT accTargets LIBRARY DESTINATION lib ARCHIVE DESTINATION lib)
endfunction()

# ACC_CUDA_PATH, a CMake or environment variable, names the toolkit's folder, or hides it: "none".
if(NOT DEFINED ACC_CUDA_PATH)
  set(ACC_CUDA_PATH "$ENV{ACC_CUDA_PATH}")
endif()
set(CUDAToolkit_FOUND FALSE)
if(ACC_CUDA_PATH STREQUAL "")
  find_package(CUDAToolkit QUIET)
elseif(NOT ACC_CUDA_PATH STREQUAL "none")
  set(CUDAToolkit_ROOT "${ACC_CUDA_PATH}")
  find_package(CUDAToolkit REQUIRED)
endif()
find_package(Threads REQUIRED)

# A backend's folder makes acc::BACKEND. Where the backend implements a library itself, the folder
# of that name within it makes acc::LIBRARY_BACKEND.
include(api/libraries.cmake)
foreach(backend IN LISTS ACC_BACKENDS)
  add_subdirectory(backends/${backend})
  foreach(library IN LISTS ACC_LIBRARIES)
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/backends/${backend}/${library}")
      add_subdirectory(backends/${backend}/${library})
    endif()
  endforeach()
endforeach()
foreach(extra IN LISTS ACC_EXTRAS)
  add_subdirectory(extras/${extra})
endforeach()
