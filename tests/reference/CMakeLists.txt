# Comparisons with the parts of CUDA that run without a GPU. NAME.cpp is a host program that prints
# what it computes (see transcript.h), and NAME.txt is what it printed when built for CUDA.
#   reference.NAME.cpu   the CPU backend prints the same; this needs no toolkit
#   reference.NAME.cuda  the installed toolkit still does
# To renew NAME.txt, save the output of the program reference.NAME.cuda.

find_package(Python3 COMPONENTS Interpreter REQUIRED)

function(add_reference_test name backend)
  set(test reference.${name}.${backend})
  if(NOT TARGET acc_${backend})
    add_test(NAME ${test} COMMAND "${CMAKE_COMMAND}" -E echo "skipped: needs the CUDA toolkit")
    set_tests_properties(${test} PROPERTIES SKIP_REGULAR_EXPRESSION "skipped")
    return()
  endif()
  add_executable(${test} ${name}.cpp)
  target_link_libraries(${test} PRIVATE acc::${backend})
  if(name MATCHES "^rand")
    target_link_libraries(${test} PRIVATE acc::rand_${backend})
  endif()
  target_compile_options(${test} PRIVATE -O1 -g1 -ffp-contract=off)
  add_test(NAME ${test} COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/compare.py"
    $<TARGET_FILE:${test}> "${CMAKE_CURRENT_SOURCE_DIR}/${name}.txt")
  set_tests_properties(${test} PROPERTIES TIMEOUT 300)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_reference_test(${name} cpu)
  if(NOT ACC_SANITIZE)
    add_reference_test(${name} cuda)
  endif()
endforeach()
