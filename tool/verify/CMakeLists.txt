# The files at the top are what verification shows to the rest of the tool. After them, each folder
# includes only from earlier ones: sandbox, record, build, compare, stages.
function(acc_add_verify_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_USES})
  set_target_properties(${name} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/acc-rewrite")
  install(TARGETS ${name} DESTINATION libexec/acc-rewrite)
  add_dependencies(stage_verify ${name})
endfunction()

acc_add_stage(record SOURCES record/command.c record/nvcc_edit.c record/record.c
  USES stage_database stage_locate)
acc_add_stage(renames SOURCES compare/renames.c USES PkgConfig::Jansson)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
  *.c sandbox/*.c build/*.c compare/*.c stages/*.c)
list(REMOVE_ITEM sources compare/renames.c)
acc_add_stage(verify SOURCES ${sources}
  USES stage_apply stage_scan stage_record stage_renames PkgConfig::Gio)

acc_add_verify_program(watch-compiler SOURCES record/make_query.c record/watch_compiler.c
  USES stage_record PkgConfig::Gio)

# libLLVM takes longer to load than a scan may take, so it has a program of its own.
acc_add_verify_program(compare-objects
  SOURCES compare/objects/difference.c compare/objects/disassembler.c compare/objects/elf_file.c
    compare/objects/main.c compare/objects/object.c
  USES stage_renames stage_source LibClang::LLVM)
