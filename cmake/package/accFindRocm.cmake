# Makes accROCm::NAME for each of ROCm's libraries that is installed. It runs where acc is built, and
# again where it is used, since the HIP backend is headers only and fits any release of ROCm.
function(_acc_find_rocm)
  find_path(ACC_ROCM_INCLUDE_DIR hip/hip_runtime_api.h
    HINTS "${ROCM_PATH}" ENV ROCM_PATH PATHS /opt/rocm PATH_SUFFIXES include)
  if(NOT ACC_ROCM_INCLUDE_DIR)
    return()
  endif()
  foreach(name IN LISTS ARGN)
    find_library(ACC_ROCM_${name} ${name} HINTS "${ACC_ROCM_INCLUDE_DIR}/../lib")
    if(ACC_ROCM_${name} AND NOT TARGET accROCm::${name})
      add_library(accROCm::${name} UNKNOWN IMPORTED GLOBAL)
      set_target_properties(accROCm::${name} PROPERTIES IMPORTED_LOCATION "${ACC_ROCM_${name}}"
        INTERFACE_INCLUDE_DIRECTORIES "${ACC_ROCM_INCLUDE_DIR}")
    endif()
  endforeach()
endfunction()
