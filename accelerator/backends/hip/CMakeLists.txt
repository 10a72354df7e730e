# acc::hip is headers only: see include/acc/hip/. It is installed whether ROCm is here or not.
include("${PROJECT_SOURCE_DIR}/cmake/package/accFindRocm.cmake")
_acc_find_rocm(amdhip64 ${ACC_ROCM_LIBRARIES})

add_library(acc_hip INTERFACE)
target_include_directories(acc_hip INTERFACE
  "$<BUILD_INTERFACE:${ACC_INCLUDE_DIR}/acc/hip/before_rocm>" "$<BUILD_INTERFACE:${ACC_INCLUDE_DIR}>"
  "$<INSTALL_INTERFACE:include/acc/hip/before_rocm>" "$<INSTALL_INTERFACE:include>")
target_compile_definitions(acc_hip INTERFACE ACC_BACKEND_HIP)
target_compile_options(acc_hip INTERFACE
  "$<$<COMPILE_LANGUAGE:HIP>:--include=acc/runtime.h;-fno-strict-aliasing>")
target_link_libraries(acc_hip INTERFACE $<TARGET_NAME_IF_EXISTS:accROCm::amdhip64>)
acc_install_target(acc_hip)

# acc::LIBRARY_hip is the libraries of ROCm's that the table names.
foreach(library IN LISTS ACC_LIBRARIES)
  if(ACC_LINK_${library}_hip)
    list(TRANSFORM ACC_LINK_${library}_hip REPLACE ".+" "$<TARGET_NAME_IF_EXISTS:accROCm::\\0>"
      OUTPUT_VARIABLE originals)
    add_library(acc_${library}_hip INTERFACE)
    target_link_libraries(acc_${library}_hip INTERFACE acc::hip ${originals})
    acc_install_target(acc_${library}_hip)
  endif()
endforeach()

# The extras are compiled, and so need HIP's headers now.
if(NOT TARGET accROCm::amdhip64)
  set(ACC_BACKENDS_WITHOUT_EXTRAS hip PARENT_SCOPE)
endif()
