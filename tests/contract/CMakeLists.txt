# The contract suite: programs written once against the public headers (see check.h). NAME.c or
# NAME.cu gives these tests:
#   contract.NAME.cpu         runs it on the CPU backend, built by the host compiler
#   contract.NAME.compiled    builds NAME.cu with the kernel compiler, and runs it
#   contract.NAME.cuda_build  builds it with nvcc, which is too slow for the default build
#   contract.NAME.cuda        runs that, and is skipped without a GPU
#   contract.NAME.hip_build   builds it with hipcc, for a GPU with each width of wavefront
#   contract.NAME.hip         runs that, and is skipped without a GPU
# A source may have lines such as these:
#   // Libraries: blas rand
#   // Environment: ACC_CPU_DEVICES=2
#   // Engine: compiled       (if the fiber engine cannot give its results)
#   // HIP: missing           (if that backend lacks all of it; or the folders of headers that it needs)

include("${PROJECT_SOURCE_DIR}/accelerator/api/libraries.cmake")

function(read_directive source key result)
  file(STRINGS "${source}" line REGEX "^// ${key}: " LIMIT_COUNT 1)
  string(REPLACE "// ${key}: " "" line "${line}")
  separate_arguments(line)
  set(${result} "${line}" PARENT_SCOPE)
endfunction()

function(add_skipped_test name reason)
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -E echo "skipped: ${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "skipped")
endfunction()

function(add_compiled_test name source)
  if(NOT TARGET compile-kernels OR NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    add_skipped_test(${name}.compiled "needs x86-64 and LLVM 22")
    return()
  endif()
  read_directive("${source}" Environment environment)
  add_test(NAME ${name}.compiled COMMAND acc-cc --backend=cpu --engine=compiled "${source}"
    -o ${name}.compiled --run)
  set_tests_properties(${name}.compiled PROPERTIES TIMEOUT 300 ENVIRONMENT "${environment}")
endfunction()

function(add_cpu_tests name source libraries)
  list(TRANSFORM libraries REPLACE "(.+)" "acc::\\1_cpu")
  foreach(library IN LISTS libraries)
    if(NOT TARGET ${library})
      add_skipped_test(${name}.cpu "${library} was not built")
      return()
    endif()
  endforeach()
  if(acc::rtc_cpu IN_LIST libraries
      AND (NOT TARGET compile-kernels OR NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64"))
    add_skipped_test(${name}.cpu "needs x86-64 and LLVM 22")
    return()
  endif()
  if(source MATCHES "\\.cu$")
    add_compiled_test(${name} "${source}")
  endif()
  read_directive("${source}" Engine engine)
  if(engine STREQUAL "compiled")
    return()
  endif()
  add_executable(${name})
  target_link_libraries(${name} PRIVATE acc::cpu ${libraries})
  if(source MATCHES "\\.cu$")
    acc_cpu_kernel_sources(${name} "${source}")
  else()
    target_sources(${name} PRIVATE "${source}")
  endif()
  read_directive("${source}" Environment environment)
  add_test(NAME ${name}.cpu COMMAND ${name})
  set_tests_properties(${name}.cpu PROPERTIES TIMEOUT 300 ENVIRONMENT "${environment}")
endfunction()

function(add_cuda_tests name source libraries)
  if(NOT ACC_NVCC)
    add_skipped_test(${name}.cuda "needs the CUDA toolkit")
    return()
  endif()
  set(flags "")
  foreach(library IN LISTS libraries)
    foreach(original IN LISTS ACC_LINK_${library}_cuda)
      list(APPEND flags -l${original})
    endforeach()
    if(TARGET acc_${library}_cuda)
      get_target_property(type acc_${library}_cuda TYPE)
      if(NOT type STREQUAL "INTERFACE_LIBRARY")
        list(APPEND flags "-L$<TARGET_FILE_DIR:acc_${library}_cuda>" -lacc_${library}_cuda
          "-Xlinker=-rpath,$<TARGET_FILE_DIR:acc_${library}_cuda>")
      endif()
    endif()
  endforeach()
  # PTX alone is quickest to make, and the driver finishes it for whichever GPU is present.
  set(program "${CMAKE_CURRENT_BINARY_DIR}/${name}.cuda")
  add_test(NAME ${name}.cuda_build COMMAND "${ACC_NVCC}" -arch=compute_80 --extended-lambda
    "-I${PROJECT_SOURCE_DIR}/accelerator/include" "${source}" -o "${program}" ${flags})
  set_tests_properties(${name}.cuda_build PROPERTIES TIMEOUT 600 FIXTURES_SETUP ${name})
  add_test(NAME ${name}.cuda COMMAND "${CMAKE_COMMAND}" -E env "${program}")
  set_tests_properties(${name}.cuda PROPERTIES
    TIMEOUT 300 FIXTURES_REQUIRED ${name} SKIP_RETURN_CODE 77
    SKIP_REGULAR_EXPRESSION "libcuda.so.1: cannot open")
endfunction()

function(add_hip_tests name source libraries)
  read_directive("${source}" HIP needs)
  if(needs STREQUAL "missing")
    return()
  endif()
  foreach(library IN LISTS libraries)
    list(APPEND needs ${ACC_LINK_${library}_hip})
  endforeach()
  foreach(folder IN LISTS needs ITEMS hip)
    if(NOT ACC_HIPCC OR NOT EXISTS "${ACC_ROCM_INCLUDE_DIR}/${folder}")
      add_skipped_test(${name}.hip "needs hipcc and ${folder}")
      return()
    endif()
  endforeach()
  foreach(library IN LISTS libraries)
    if(library IN_LIST libraries_from_rocm_6 AND rocm_major LESS 6)
      add_skipped_test(${name}.hip "acc::${library}_hip needs ROCm 6")
      return()
    endif()
  endforeach()
  set(program "${CMAKE_CURRENT_BINARY_DIR}/${name}.hip")
  add_test(NAME ${name}.hip_build COMMAND acc-cc --backend=hip "${source}" -o "${program}")
  set_tests_properties(${name}.hip_build PROPERTIES TIMEOUT 600 FIXTURES_SETUP ${name}.hip)
  add_test(NAME ${name}.hip COMMAND "${CMAKE_COMMAND}" -E env "${program}")
  set_tests_properties(${name}.hip PROPERTIES
    TIMEOUT 300 FIXTURES_REQUIRED ${name}.hip SKIP_REGULAR_EXPRESSION "there is no device to run on")
endfunction()

find_program(ACC_HIPCC hipcc HINTS "${ACC_ROCM_INCLUDE_DIR}/../bin")
set(libraries_from_rocm_6 blas ccl fft solver sparse)
set(rocm_major 0)
if(EXISTS "${ACC_ROCM_INCLUDE_DIR}/hip/hip_version.h")
  file(STRINGS "${ACC_ROCM_INCLUDE_DIR}/hip/hip_version.h" rocm_major
    REGEX "^#define HIP_VERSION_MAJOR ")
  string(REGEX MATCH "[0-9]+" rocm_major "${rocm_major}")
endif()
file(GLOB sources CONFIGURE_DEPENDS *.c *.cu)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM stem)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  read_directive("${source}" Libraries libraries)
  add_cpu_tests(contract.${stem} "${source}" "${libraries}")
  # The sanitizers see nothing of what nvcc and hipcc build.
  if(NOT ACC_SANITIZE)
    add_cuda_tests(contract.${stem} "${source}" "${libraries}")
    add_hip_tests(contract.${stem} "${source}" "${libraries}")
  endif()
endforeach()
