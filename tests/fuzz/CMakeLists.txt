# Each fuzz_NAME.c is a libFuzzer target, built with clang whichever compiler builds the rest. Lines
# in its top comment say what else it needs, with paths from the top of the project:
#
#   // Sources: tool/database/*.c
#   // Flags: -DNAME -Ifolder
#
# The test fuzz.NAME runs it for a few seconds, starting from seeds/NAME/. To run it for longer:
#
#   build/tests/fuzz/fuzz_NAME -max_total_time=600 NEW-FOLDER tests/fuzz/seeds/NAME
file(GLOB targets CONFIGURE_DEPENDS fuzz_*.c)
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=undefined)
find_program(ACC_FUZZ_COMPILER NAMES clang-22 clang-21 clang-20 clang-19 clang)

set(skip_reason "")
if(NOT ACC_SANITIZE)
  set(skip_reason "runs in the build with ACC_SANITIZE")
elseif(NOT ACC_FUZZ_COMPILER)
  set(skip_reason "needs clang")
else()
  file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/probe.c" "int LLVMFuzzerTestOneInput(void) { return 0; }\n")
  execute_process(COMMAND "${ACC_FUZZ_COMPILER}" ${sanitizers} probe.c -o probe
    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(failed)
    set(skip_reason "needs the libFuzzer of clang, as in libclang-rt-22-dev")
  endif()
endif()

# The words after "// KEY:" in the file.
function(acc_read_fuzz_setting file key result)
  file(STRINGS "${file}" lines REGEX "^// ${key}: ")
  string(REGEX REPLACE "// ${key}: |;" " " text "${lines}")
  separate_arguments(words UNIX_COMMAND "${text}")
  set(${result} ${words} PARENT_SCOPE)
endfunction()

function(acc_add_fuzzer source name)
  acc_read_fuzz_setting("${source}" Sources patterns)
  acc_read_fuzz_setting("${source}" Flags flags)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  list(TRANSFORM patterns PREPEND "${PROJECT_SOURCE_DIR}/")
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  set(program "${CMAKE_CURRENT_BINARY_DIR}/fuzz_${name}")
  add_custom_command(OUTPUT "${program}"
    COMMAND "${ACC_FUZZ_COMPILER}" -std=gnu17 -g -O1 ${sanitizers} -D_GNU_SOURCE
      "-DACC_VERSION=\"${PROJECT_VERSION}\"" -I. -Itool -Iaccelerator/include ${Fuzzed_CFLAGS} ${flags}
      "${source}" ${sources} ${Fuzzed_LDFLAGS} -o "${program}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" DEPENDS "${source}" ${sources} VERBATIM)
  add_custom_target(fuzz.${name} ALL DEPENDS "${program}")

  # libFuzzer writes what it finds to the first folder, so that one is in the build tree.
  set(corpus "${CMAKE_CURRENT_BINARY_DIR}/corpus/${name}")
  file(MAKE_DIRECTORY "${corpus}")
  file(GLOB seeds "seeds/${name}")
  add_test(NAME fuzz.${name} COMMAND "${program}" -max_total_time=4 -seed=1 "${corpus}" ${seeds})
  set_tests_properties(fuzz.${name} PROPERTIES TIMEOUT 120 ENVIRONMENT G_SLICE=always-malloc)
endfunction()

pkg_check_modules(Fuzzed REQUIRED QUIET glib-2.0 gio-2.0 jansson yaml-0.1)
foreach(source IN LISTS targets)
  string(REGEX MATCH "fuzz_([^/]+)\\.c$" _ "${source}")
  set(name ${CMAKE_MATCH_1})
  if(skip_reason)
    add_test(NAME fuzz.${name} COMMAND sh -c "echo '${skip_reason}'; exit 77")
    set_tests_properties(fuzz.${name} PROPERTIES SKIP_RETURN_CODE 77)
  else()
    acc_add_fuzzer("${source}" ${name})
  endif()
endforeach()

# Puts the targets into compile_commands.json, for editors and clang-tidy.
add_library(fuzz_sources OBJECT EXCLUDE_FROM_ALL ${targets})
target_link_libraries(fuzz_sources PRIVATE stage_database PkgConfig::Yaml)
target_include_directories(fuzz_sources PRIVATE "${PROJECT_SOURCE_DIR}/accelerator/include")
foreach(source IN LISTS targets)
  acc_read_fuzz_setting("${source}" Flags flags)
  list(TRANSFORM flags REPLACE "^-I([^/])" "-I${PROJECT_SOURCE_DIR}/\\1")
  set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS "${flags}")
endforeach()
